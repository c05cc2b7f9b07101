package dev.tickscope.app.fuzz;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkHeader;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.StoredChunk;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * An input is a chunk with no checksum, compression or sizes: the header's type, rows and ticks, the directory, a line
 * break, and the columns. It is sealed here as docs/chunk-format.md says, so that every input gets to the decoder.
 */
final class ChunkParser implements Parser {
    private static final int CHECKED_FROM = 8;
    private static final int TYPE_AT = 10;
    private static final int BODY_SIZE_AT = 31;
    private static final int BODY_AT = 35;
    private static final int OPEN_HEADER = BODY_SIZE_AT - TYPE_AT;
    private static final int MOST_PADDING = 1 << 16;

    private final Chunk sound = Samples.chunks().get(0);

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Foreign(byte[] bytes, ChunkSummary summary, ChunkHeader header) implements StoredChunk {
        @Override
        public RecordType type() {
            return header.type();
        }

        @Override
        public long firstTick() {
            return header.firstTick();
        }

        @Override
        public long lastTick() {
            return header.lastTick();
        }

        @Override
        public long reach() {
            return Long.MAX_VALUE;
        }
    }

    @Override
    public List<byte[]> seeds() {
        return Samples.chunks().stream().map(chunk -> open(chunk.bytes())).toList();
    }

    @Override
    public void read(byte[] input) {
        byte[] bytes = seal(input);
        var anything = ChunkSummary.fromBytes(Zstd.compress("{\"anything\":true}".getBytes(UTF_8)));
        Readers.use(List.of(Chunk.read(new Foreign(bytes, anything, ChunkHeader.read(bytes)))));
    }

    private static byte[] open(byte[] chunk) {
        byte[] body = Zstd.decompress(
                Arrays.copyOfRange(chunk, BODY_AT, chunk.length), little(chunk).getInt(BODY_SIZE_AT));
        int columnsAt = Integer.BYTES + little(body).getInt();
        var out = new ByteArrayOutputStream();
        out.write(chunk, TYPE_AT, OPEN_HEADER);
        out.write(body, Integer.BYTES, columnsAt - Integer.BYTES);
        out.write('\n');
        out.write(body, columnsAt, body.length - columnsAt);
        return out.toByteArray();
    }

    private byte[] seal(byte[] input) {
        int lineEnd = new String(input, ISO_8859_1).indexOf('\n', OPEN_HEADER);
        if (lineEnd < 0) {
            return input;
        }
        byte[] directory = Arrays.copyOfRange(input, OPEN_HEADER, lineEnd);
        int size = declaredSize(directory).orElse(input.length - lineEnd - 1);
        byte[] body = little(new byte[Integer.BYTES + directory.length + size])
                .putInt(directory.length)
                .put(directory)
                .put(Arrays.copyOfRange(input, lineEnd + 1, lineEnd + 1 + size))
                .array();
        byte[] packed = Zstd.compress(body, 1);
        return withChecksum(little(new byte[BODY_AT + packed.length])
                .put(sound.bytes(), 0, TYPE_AT)
                .put(input, 0, OPEN_HEADER)
                .putInt(body.length)
                .put(packed)
                .array());
    }

    /** The columns are cut or padded to this, or hardly any change of a size would get past the sum's check. */
    private static OptionalInt declaredSize(byte[] directory) {
        try {
            JsonNode columns = RecordJson.MAPPER.readTree(directory).path("columns");
            long size = Stream.of("tokens", "bits")
                    .flatMap(key -> columns.path(key).valueStream())
                    .mapToLong(number -> number.asInt(0))
                    .sum();
            return size >= 0 && size < MOST_PADDING ? OptionalInt.of((int) size) : OptionalInt.empty();
        } catch (JacksonException | NumberFormatException e) {
            return OptionalInt.empty();
        }
    }

    static byte[] withChecksum(byte[] chunk) {
        return little(chunk)
                .putInt(Integer.BYTES, checksum(chunk, CHECKED_FROM, chunk.length))
                .array();
    }

    static int checksum(byte[] bytes, int from, int to) {
        var crc = new CRC32();
        crc.update(bytes, from, to - from);
        return (int) crc.getValue();
    }

    static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    }
}
