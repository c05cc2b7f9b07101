package dev.tickscope.recording.perfetto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A protocol buffer message, built field by field. */
final class Message {
    private static final int VARINT = 0;
    private static final int FIXED64 = 1;
    private static final int DELIMITED = 2;

    private byte[] bytes = new byte[32];
    private int size;

    Message integer(int field, long value) {
        varint(field << 3 | VARINT);
        varint(value);
        return this;
    }

    Message real(int field, double value) {
        varint(field << 3 | FIXED64);
        makeRoom(Long.BYTES);
        long bits = Double.doubleToLongBits(value);
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            bytes[size++] = (byte) (bits >>> shift);
        }
        return this;
    }

    Message text(int field, String value) {
        byte[] utf8 = value.getBytes(UTF_8);
        return delimited(field, utf8, utf8.length);
    }

    Message message(int field, Message value) {
        return delimited(field, value.bytes, value.size);
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, size);
    }

    private Message delimited(int field, byte[] content, int length) {
        varint(field << 3 | DELIMITED);
        varint(length);
        makeRoom(length);
        System.arraycopy(content, 0, bytes, size, length);
        size += length;
        return this;
    }

    private void varint(long value) {
        makeRoom(10);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
        }
    }
}
