package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds this codec and the viewer's to the same stored chunks. {@code -DwriteFixture} writes them anew. */
class ChunkFixtureTest {
    private static final Path FIXTURES = Path.of("../../frontend/src/chunk/fixtures");
    private static final int STATE_TICKS = 24;
    private static final String ODDITIES = """
            {"tick":9,"type":"move","fields":{"none":null,"empty":[{},[]],"mixed":[1,"a",[true,0.5]],"7":7,"1":1,
             "text":"héllo \\ud83c\\udfae \\"\\n","":-0.0,"__proto__":{"polluted":true},
             "longs":[-9223372036854775808,9007199254740993,-1],"big":123456789012345678901234567890}}""";

    @ParameterizedTest
    @ValueSource(strings = {"moves", "states"})
    void theStoredChunkHoldsTheExpectedRowsAndIsWrittenAlikeToday(String name) throws IOException {
        Path chunk = FIXTURES.resolve(name + ".chunk");
        Path rows = FIXTURES.resolve(name + ".json");
        if (System.getProperty("writeFixture") != null) {
            Files.write(chunk, encode(name));
            Files.writeString(rows, expected(name).replace("{\"record\"", "\n{\"record\"") + "\n");
        }

        assertThat(decode(Files.readAllBytes(chunk))).isEqualTo(RecordJson.MAPPER.readTree(rows));
        // The compressed bytes may change with zstd's version.
        assertThat(ChunkHeader.unpack(encode(name))).isEqualTo(ChunkHeader.unpack(Files.readAllBytes(chunk)));
    }

    @Test
    void theStatesUseEveryWayOfPacking() {
        ByteBuffer body = ChunkHeader.unpack(encode("states"));
        List<Packing> packings = Directory.read(body).packings();
        Set<Integer> sources = IntStream.range(
                        0, packings.stream().mapToInt(Packing::tokens).sum())
                .map(at -> Byte.toUnsignedInt(body.get(body.position() + at)) - Tokens.FIRST_RUN)
                .filter(run -> run >= 0)
                .mapToObj(run -> run / Tokens.RUN_SIZES)
                .collect(Collectors.toSet());

        assertThat(sources).containsOnly(Predictor.PREVIOUS, Predictor.LIKE, Predictor.TWIN, Predictor.EARLIER);
        assertThat(packings).extracting(Packing::guess).contains(Predictor.Guess.values());
        assertThat(packings).extracting(Packing::decimals).contains(2);
    }

    private static byte[] encode(String name) {
        List<Chunk> chunks = new ArrayList<>();
        ChunkWriter out = new ChunkWriter(chunks::add);
        if (name.equals("moves")) {
            writeMoves(out);
            out.write(oddities());
        } else {
            writeStates(out);
        }
        out.flush();
        return chunks.get(0).bytes();
    }

    /** A server, and a client that shows its steps late and unevenly. */
    private static void writeStates(RecordWriter out) {
        for (int tick = 0; tick < STATE_TICKS; tick++) {
            writeState(out.begin(STATE, tick, "client1", "rook"), tick - 2 - tick % 5 / 3, 1);
            writeState(out.begin(STATE, tick, "server", "rook"), tick, 0);
        }
    }

    private static void writeState(RecordWriter out, int step, int ofClient) {
        Random random = new Random(step * 0x9E3779B97F4A7C15L);
        long noise = random.nextLong();
        float x = 600 + step * 3.7f;
        out.vector("position", x, 700 + step * step * 0.125f, random.nextFloat())
                .object("fields");
        out.put("noise", noise).put("echo", step % 2 == 0 ? noise : noise + 1);
        out.put("clock", (random.nextLong() >> 30) + ofClient * 1_000L);
        out.put("rounded", step == 3 ? -0.0 : (step * 17 - 100) / 100.0).put("double", random.nextDouble() - 0.5);
        out.put("gait", List.of("walk", "run", "slide").get(Math.floorMod(step, 3)))
                .list("clips");
        for (int clip = 0; clip < Math.floorMod(step, 7) / 2; clip++) {
            out.element().put("time", (step + 9) / 60f + clip).put("x", x).close();
        }
        out.close().close().end();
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
    private static String expected(String name) {
        boolean moves = name.equals("moves");
        ObjectNode chunk = RecordJson.MAPPER
                .createObjectNode()
                .put("type", moves ? "move" : "state")
                .put("firstTick", moves ? -3 : 0)
                .put("lastTick", moves ? 9 : STATE_TICKS - 1);
        ArrayNode rows = chunk.putArray("rows");
        var out = new TreeWriter(record -> addRow(rows, record, record.has("outcome")));
        if (moves) {
            writeMoves(out);
            addRow(rows, oddities(), false);
        } else {
            writeStates(out);
        }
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
