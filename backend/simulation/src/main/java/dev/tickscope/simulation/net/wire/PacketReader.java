package dev.tickscope.simulation.net.wire;

import dev.tickscope.recording.InvalidInputException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads what a {@link PacketWriter} wrote, and refuses anything else with an {@link InvalidInputException}. */
public final class PacketReader {
    private final ByteBuffer buffer;

    public PacketReader(byte[] bytes) {
        this.buffer = ByteBuffer.wrap(bytes);
    }

    public byte getSignedByte() {
        return having(Byte.BYTES).get();
    }

    public int getByte() {
        return Byte.toUnsignedInt(having(Byte.BYTES).get());
    }

    public short getShort() {
        return having(Short.BYTES).getShort();
    }

    public float getFloat() {
        return having(Float.BYTES).getFloat();
    }

    public double getDouble() {
        return having(Double.BYTES).getDouble();
    }

    public long getNumber() {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = getByte();
            bits |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                break;
            }
        }
        return (bits >>> 1) ^ -(bits & 1);
    }

    public int getInt() {
        long number = getNumber();
        if (number != (int) number) {
            throw malformed(number + " is too large a number");
        }
        return (int) number;
    }

    /** How many things follow, each of at least a byte. */
    public int getCount() {
        int count = getInt();
        if (count < 0 || count > buffer.remaining()) {
            throw malformed("it has no room for " + count + " things");
        }
        return count;
    }

    public String getText() {
        int length = getCount();
        String text = new String(buffer.array(), buffer.position(), length, StandardCharsets.UTF_8);
        buffer.position(buffer.position() + length);
        return text;
    }

    /** The choice that an index from a packet stands for. */
    static <T> T chosen(List<T> choices, int index) {
        if (index < 0 || index >= choices.size()) {
            throw malformed("there is no choice " + index + " among " + choices.size());
        }
        return choices.get(index);
    }

    public static InvalidInputException malformed(String why) {
        return new InvalidInputException("a packet is malformed: " + why);
    }

    private ByteBuffer having(int bytes) {
        if (buffer.remaining() < bytes) {
            throw malformed("it is cut off");
        }
        return buffer;
    }
}
