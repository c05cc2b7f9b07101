package dev.tickscope.simulation.net.wire;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Reads what a {@link PacketWriter} wrote. */
public final class PacketReader {
    private final ByteBuffer buffer;

    public PacketReader(byte[] bytes) {
        this.buffer = ByteBuffer.wrap(bytes);
    }

    public byte getSignedByte() {
        return buffer.get();
    }

    public int getByte() {
        return Byte.toUnsignedInt(buffer.get());
    }

    public short getShort() {
        return buffer.getShort();
    }

    public float getFloat() {
        return buffer.getFloat();
    }

    public double getDouble() {
        return buffer.getDouble();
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
        return Math.toIntExact(getNumber());
    }

    public String getText() {
        int length = getInt();
        String text = new String(buffer.array(), buffer.position(), length, StandardCharsets.UTF_8);
        buffer.position(buffer.position() + length);
        return text;
    }
}
