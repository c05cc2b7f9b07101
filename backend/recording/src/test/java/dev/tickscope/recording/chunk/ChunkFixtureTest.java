package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds this codec and the viewer's to one stored chunk. {@code -DwriteFixture} writes it anew. */
class ChunkFixtureTest {
    private static final Path FIXTURES = Path.of("../../frontend/src/chunk/fixtures");
    private static final Path CHUNK = FIXTURES.resolve("moves.chunk");
    private static final Path EXPECTED = FIXTURES.resolve("moves.json");
    private static final String ODDITIES = """
            {"tick":9,"type":"move","fields":{"none":null,"empty":[{},[]],"mixed":[1,"a",[true,0.5]],"7":7,"1":1,
             "text":"héllo \\ud83c\\udfae \\"\\n","":-0.0,"__proto__":{"polluted":true},
             "longs":[-9223372036854775808,9007199254740993,-1],"big":123456789012345678901234567890}}""";

    @BeforeAll
    static void writeIfAsked() throws IOException {
        if (System.getProperty("writeFixture") != null) {
            Files.write(CHUNK, encode());
            Files.writeString(EXPECTED, expected().replace("{\"record\"", "\n{\"record\"") + "\n");
        }
    }

    @Test
    void theStoredChunkHoldsTheExpectedRows() throws IOException {
        assertThat(decode(Files.readAllBytes(CHUNK))).isEqualTo(RecordJson.MAPPER.readTree(EXPECTED));
    }

    @Test
    void aNewChunkHasTheSameBodyAsTheStoredOne() throws IOException {
        // The compressed bytes may change with zstd's version.
        assertThat(ChunkHeader.unpack(encode())).isEqualTo(ChunkHeader.unpack(Files.readAllBytes(CHUNK)));
    }

    private static byte[] encode() {
        List<Chunk> chunks = new ArrayList<>();
        ChunkWriter out = new ChunkWriter(chunks::add);
        writeMoves(out);
        out.write(oddities());
        out.flush();
        return chunks.get(0).bytes();
    }

    private static void writeMoves(RecordWriter out) {
        Random random = new Random(1);
        for (int tick = -3; tick < 9; tick++) {
            for (String peer : List.of("client1", "client2")) {
                out.begin(MOVE, tick, peer, "rook").put("id", "m" + tick).put("seq", 4_294_967_290L + tick);
                out.object("fields").put("crouched", tick % 3 == 0).put("time", tick / 60.0);
                out.vector("position", 1000 + tick * 6.1f, random.nextFloat() - 0.5f, 90.15f);
                out.put("any", Float.intBitsToFloat(random.nextInt() & 0xfeff_ffff))
                        .close()
                        .end();
                if (tick >= 0) {
                    out.complete(MOVE, tick - 3, tick, peer, "rook", "m" + (tick - 3))
                            .put("outcome", "acked")
                            .end();
                }
            }
        }
    }

    private static ObjectNode oddities() {
        ObjectNode record = (ObjectNode) RecordJson.MAPPER.readTree(ODDITIES);
        return record.put("time", new BigDecimal("0.12345678901234567890123"));
    }

    /** Made without the codec. */
    private static String expected() {
        ObjectNode chunk = RecordJson.MAPPER
                .createObjectNode()
                .put("type", "move")
                .put("firstTick", -3)
                .put("lastTick", 9);
        ArrayNode rows = chunk.putArray("rows");
        writeMoves(new TreeWriter(record -> addRow(rows, record, record.has("outcome"))));
        addRow(rows, oddities(), false);
        return RecordJson.MAPPER.writeValueAsString(chunk);
    }

    private static JsonNode decode(byte[] bytes) {
        ChunkHeader header = ChunkHeader.read(bytes);
        ObjectNode chunk =
                RecordJson.MAPPER.createObjectNode().put("type", header.type().jsonName());
        ArrayNode rows = chunk.put("firstTick", header.firstTick())
                .put("lastTick", header.lastTick())
                .putArray("rows");
        ChunkDecoder.decode(bytes).forEach(row -> addRow(rows, row.record(), row.completion()));
        return RecordJson.MAPPER.readTree(RecordJson.MAPPER.writeValueAsBytes(chunk));
    }

    private static void addRow(ArrayNode rows, ObjectNode record, boolean completion) {
        rows.addObject().set("record", record).put("completion", completion);
    }
}
