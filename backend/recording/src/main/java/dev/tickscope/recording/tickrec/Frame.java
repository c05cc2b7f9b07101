package dev.tickscope.recording.tickrec;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.tickscope.recording.InvalidInputException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The head of one piece of a {@code .tickrec} file, which its payload follows. See docs/tickrec.md. */
record Frame(char kind, long firstTick, long lastTick, int size, int checksum) {
    static final char HEADER = 'H';
    static final char FILE = 'F';
    static final char CHUNK = 'C';
    static final char MARK = 'M';
    static final char END = 'E';

    /** The first byte is not text, and a transfer that changes line ends changes the others. */
    static final String MAGIC = "\u0089TICKREC\r\n\n";

    static final int VERSION = 1;
    static final int BYTES = 29;
    static final int MAX_PAYLOAD = 257 << 20;

    static Frame of(char kind, long firstTick, long lastTick, byte[] payload) {
        return new Frame(kind, firstTick, lastTick, payload.length, checksum(payload, payload.length));
    }

    /** Null when the bytes are damaged. */
    static @Nullable Frame read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        Frame frame = new Frame((char) in.get(), in.getLong(), in.getLong(), in.getInt(), in.getInt());
        boolean sound = in.getInt() == checksum(bytes, BYTES - Integer.BYTES);
        return sound && frame.size >= 0 && frame.size <= MAX_PAYLOAD ? frame : null;
    }

    byte[] bytes() {
        ByteBuffer out = ByteBuffer.allocate(BYTES).order(LITTLE_ENDIAN);
        out.put((byte) kind).putLong(firstTick).putLong(lastTick).putInt(size).putInt(checksum);
        return out.putInt(checksum(out.array(), out.position())).array();
    }

    boolean holds(byte[] payload) {
        return checksum == checksum(payload, payload.length);
    }

    /** A payload of two parts: the first one's size, and then both. */
    static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(Integer.BYTES + first.length + second.length)
                .order(LITTLE_ENDIAN)
                .putInt(first.length)
                .put(first)
                .put(second)
                .array();
    }

    static byte[] firstPart(byte[] payload) {
        return Arrays.copyOfRange(payload, Integer.BYTES, split(payload));
    }

    static byte[] secondPart(byte[] payload) {
        return Arrays.copyOfRange(payload, split(payload), payload.length);
    }

    private static int split(byte[] payload) {
        int room = payload.length - Integer.BYTES;
        int size = room < 0 ? -1 : ByteBuffer.wrap(payload).order(LITTLE_ENDIAN).getInt();
        if (size < 0 || size > room) {
            throw new InvalidInputException("a frame's first part is longer than the frame");
        }
        return Integer.BYTES + size;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
