package dev.tickscope.simulation.snapshot;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A snapshot's bytes, as a {@code DataInputStream} reads them. The JDK's own streams take a lock for each byte. */
final class Output {
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 16);

    void writeByte(int value) {
        room(1).put((byte) value);
    }

    void writeLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    void write(byte[] bytes) {
        room(bytes.length).put(bytes);
    }

    void writeChars(String text) {
        text.chars().forEach(letter -> room(Character.BYTES).putChar((char) letter));
    }

    byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * buffer.capacity() + bytes).put(buffer.flip());
        }
        return buffer;
    }
}
