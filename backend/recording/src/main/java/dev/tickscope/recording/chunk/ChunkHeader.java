package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import dev.tickscope.recording.RecordType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;

/** The fixed start of a chunk, and the compression and checksum that it declares. See docs/chunk-format.md. */
public record ChunkHeader(RecordType type, int rows, long firstTick, long lastTick) {
    static final int SIZE = 35;
    static final int CHECKSUM_AT = 4;
    static final int CHECKED_FROM = 8;
    static final int BODY_SIZE_AT = 31;

    private static final int MAGIC = 'T' | 'S' << 8 | 'C' << 16 | 'K' << 24;
    private static final byte VERSION = 2;
    private static final byte ZSTD = 1;
    private static final int ZSTD_LEVEL = 3;
    /** A type's code is its place here. */
    private static final List<RecordType> TYPES = List.of(
            RecordType.STATE,
            RecordType.CHECK,
            RecordType.SPAN,
            RecordType.DECISION,
            RecordType.MOVE,
            RecordType.EVENT,
            RecordType.SHAPE);

    /** The whole chunk. The compressor starts a new block, with new tables, at each of {@code blockEnds}. */
    byte[] pack(byte[] body, List<Integer> blockEnds) {
        byte[] packed = compress(body, blockEnds);
        ByteBuffer chunk = ByteBuffer.allocate(SIZE + packed.length).order(LITTLE_ENDIAN);
        chunk.putInt(MAGIC).putInt(0).put(VERSION).put(ZSTD).put((byte) TYPES.indexOf(type));
        chunk.putInt(rows).putLong(firstTick).putLong(lastTick).putInt(body.length);
        chunk.put(packed);
        return chunk.putInt(CHECKSUM_AT, checksum(chunk.array())).array();
    }

    private static byte[] compress(byte[] body, List<Integer> blockEnds) {
        var packed = new ByteArrayOutputStream(body.length / 2);
        try (var out = new ZstdOutputStreamNoFinalizer(packed, RecyclingBufferPool.INSTANCE, ZSTD_LEVEL)) {
            int start = 0;
            for (int end : blockEnds) {
                out.write(body, start, end - start);
                out.flush();
                start = end;
            }
            out.write(body, start, body.length - start);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** @throws DamagedChunkException when the bytes are not a whole chunk */
    public static ChunkHeader read(byte[] chunk) {
        require(chunk.length >= SIZE, "it ends within its header");
        ByteBuffer in = ByteBuffer.wrap(chunk).order(LITTLE_ENDIAN);
        require(in.getInt() == MAGIC, "it does not begin with TSCK");
        require(in.getInt() == checksum(chunk), "its checksum is wrong, so it is damaged or cut off");
        int version = in.get();
        require(version == VERSION, "it is of version " + version + ", and this build reads version " + VERSION);
        require(in.get() == ZSTD, "its codec is unknown");
        int type = in.get();
        require(type >= 0 && type < TYPES.size(), "its record type is unknown");
        int rows = in.getInt();
        require(rows > 0 && rows <= Limits.ROWS, "it must have 1 to " + Limits.ROWS + " rows");
        return new ChunkHeader(TYPES.get(type), rows, in.getLong(), in.getLong());
    }

    /** The body of a chunk whose header has been {@link #read}, in an array with eight bytes to spare. */
    static ByteBuffer unpack(byte[] chunk) {
        int size = ByteBuffer.wrap(chunk).order(LITTLE_ENDIAN).getInt(BODY_SIZE_AT);
        require(
                size >= 0 && size <= Limits.BODY_BYTES,
                "its body is past the limit of " + Limits.BODY_BYTES + " bytes");
        byte[] body = new byte[size + Long.BYTES];
        try {
            long found = Zstd.decompressByteArray(body, 0, size, chunk, SIZE, chunk.length - SIZE);
            require(found == size, "its body is shorter than its header says");
        } catch (ZstdException e) {
            throw new DamagedChunkException("its body does not decompress", e);
        }
        return ByteBuffer.wrap(body, 0, size).order(LITTLE_ENDIAN);
    }

    static int checksum(byte[] chunk) {
        CRC32 crc = new CRC32();
        crc.update(chunk, CHECKED_FROM, chunk.length - CHECKED_FROM);
        return (int) crc.getValue();
    }
}
