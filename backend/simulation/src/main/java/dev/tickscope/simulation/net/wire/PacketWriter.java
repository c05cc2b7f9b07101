package dev.tickscope.simulation.net.wire;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Builds a packet's bytes. */
public final class PacketWriter {
    private ByteBuffer buffer;

    public PacketWriter() {
        this(64);
    }

    public PacketWriter(int expectedBytes) {
        buffer = ByteBuffer.allocate(expectedBytes);
    }

    public void putByte(int value) {
        room(1).put((byte) value);
    }

    public void putShort(short value) {
        room(2).putShort(value);
    }

    public void putFloat(float value) {
        room(4).putFloat(value);
    }

    public void putDouble(double value) {
        room(8).putDouble(value);
    }

    /** Zigzag, then seven bits a byte: small numbers of either sign are short. */
    public void putNumber(long value) {
        long bits = (value << 1) ^ (value >> 63);
        while ((bits & ~0x7FL) != 0) {
            putByte((int) (bits | 0x80));
            bits >>>= 7;
        }
        putByte((int) bits);
    }

    public void putText(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        putNumber(bytes.length);
        putBytes(bytes);
    }

    public void putBytes(byte[] bytes) {
        room(bytes.length).put(bytes);
    }

    public int size() {
        return buffer.position();
    }

    public byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * buffer.capacity() + bytes).put(buffer.flip());
        }
        return buffer;
    }
}
