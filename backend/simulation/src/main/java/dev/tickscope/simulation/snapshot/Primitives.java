package dev.tickscope.simulation.snapshot;

import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Array;

/** Writes and reads boxed primitives and arrays of them, bit for bit. */
final class Primitives {
    private Primitives() {}

    static void write(Output out, Object value) {
        if (value instanceof Double number) {
            write(out, number.doubleValue());
        } else {
            out.writeByte(tagOf(value));
            writeNumber(out, bits(value));
        }
    }

    /** Most of a snapshot is doubles, and few of them are round. */
    static void write(Output out, double value) {
        out.writeByte('D');
        out.writeLong(Double.doubleToRawLongBits(value));
    }

    static Object read(DataInputStream in, char tag) throws IOException {
        return fromBits(tag, tag == 'D' ? in.readLong() : readNumber(in));
    }

    /** As differences, since counters and ticks then pack into almost nothing. */
    static void writeArray(Output out, Object array) {
        out.writeByte(array.getClass().getName().charAt(1));
        writeNumber(out, Array.getLength(array));
        if (array instanceof byte[] bytes) {
            out.write(bytes);
            return;
        }
        long previous = 0;
        for (int index = 0; index < Array.getLength(array); index++) {
            long next = bits(Array.get(array, index));
            writeNumber(out, next - previous);
            previous = next;
        }
    }

    static Object readArray(DataInputStream in) throws IOException {
        char tag = (char) in.readByte();
        int length = (int) readNumber(in);
        if (tag == 'B') {
            return in.readNBytes(length);
        }
        Object array = Array.newInstance(
                Members.reflect(() -> Class.forName("[" + tag)).getComponentType(), length);
        long bits = 0;
        for (int index = 0; index < length; index++) {
            bits += readNumber(in);
            Array.set(array, index, fromBits(tag, bits));
        }
        return array;
    }

    /** Seven bits a byte, with the sign last, so that small numbers are short. */
    static void writeNumber(Output out, long number) {
        long rest = number << 1 ^ number >> 63;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.writeByte((int) rest | 0x80);
        }
        out.writeByte((int) rest);
    }

    static long readNumber(DataInputStream in) throws IOException {
        long rest = 0;
        int next = 0x80;
        for (int shift = 0; next >= 0x80 && shift < Long.SIZE; shift += 7) {
            next = in.readUnsignedByte();
            rest |= (next & 0x7FL) << shift;
        }
        return rest >>> 1 ^ -(rest & 1);
    }

    private static char tagOf(Object value) {
        if (value instanceof Integer) {
            return 'I';
        }
        if (value instanceof Boolean) {
            return 'Z';
        }
        return value instanceof Long ? 'J' : value.getClass().getSimpleName().charAt(0);
    }

    private static long bits(Object value) {
        return switch (tagOf(value)) {
            case 'Z' -> (Boolean) value ? 1 : 0;
            case 'C' -> (Character) value;
            case 'F' -> Float.floatToRawIntBits((Float) value);
            case 'D' -> Double.doubleToRawLongBits((Double) value);
            default -> ((Number) value).longValue();
        };
    }

    private static Object fromBits(char tag, long bits) {
        return switch (tag) {
            case 'Z' -> bits != 0;
            case 'B' -> (byte) bits;
            case 'S' -> (short) bits;
            case 'C' -> (char) bits;
            case 'I' -> (int) bits;
            case 'J' -> bits;
            case 'F' -> Float.intBitsToFloat((int) bits);
            case 'D' -> Double.longBitsToDouble(bits);
            default -> throw new IllegalStateException("a snapshot has the unknown tag " + tag);
        };
    }
}
