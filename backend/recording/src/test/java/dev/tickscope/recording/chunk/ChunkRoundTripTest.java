package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class ChunkRoundTripTest {
    private final List<Chunk> chunks = new ArrayList<>();
    private final ChunkWriter out = new ChunkWriter(chunks::add);

    @Property(seed = "1", tries = 200)
    void anyRecordsComeBackWithTheirTypesAndKeyOrder(
            @ForAll long seed, @ForAll RecordType type, @ForAll @IntRange(min = 1, max = 60) int count) {
        chunks.clear();
        AnyJson any = new AnyJson(seed);
        List<ObjectNode> records =
                Stream.generate(() -> any.record(type)).limit(count).toList();
        records.forEach(out::write);

        assertThat(readBack()).isEqualTo(records).hasToString(records.toString());
    }

    @Property(seed = "1", tries = 60)
    void peersThatRepeatEachOtherWithSlipsComeBackExactly(@ForAll long seed) {
        chunks.clear();
        List<ObjectNode> trees = new ArrayList<>();
        writeLaggingPeers(new TreeWriter(trees::add), seed);
        writeLaggingPeers(out, seed);

        assertThat(readBack()).isEqualTo(trees).hasToString(trees.toString());
    }

    private static void writeLaggingPeers(RecordWriter to, long seed) {
        Random slips = new Random(seed);
        double[] odd = {-0.0, Double.NaN, Double.NEGATIVE_INFINITY, 1e-15, 0x1p52, 4e15, Double.MIN_VALUE, 0.1 + 0.2};
        for (int row = 0; row < 150; row++) {
            int step = row / 3 - slips.nextInt(1 + row % 3 * 2);
            Random values = new Random(seed + step * 0x9E3779B97F4A7C15L);
            float x = values.nextFloat();
            long wide = values.nextLong();
            to.begin(STATE, row / 3, "peer" + row % 3, slips.nextInt(20) == 0 ? null : "rook");
            to.vector("position", x, step * 0.7f, slips.nextInt(9) == 0 ? slips.nextFloat() : x);
            to.put("wide", wide).put("near", wide + slips.nextInt(2));
            to.put("decimal", slips.nextInt(200) == 0 ? odd[slips.nextInt(odd.length)] : step / 100.0);
            to.list("hits");
            for (int hit = values.nextInt(3) + slips.nextInt(9) / 8; hit > 0; hit--) {
                to.element().put("x", x).put("wide", wide * hit).close();
            }
            to.close().end();
        }
    }

    @Test
    void aPeerThatRepeatsAnotherLaterCostsFewBytes() {
        float[] noise = new float[1000];
        Random random = new Random(1);
        for (int tick = 0; tick < noise.length; tick++) {
            noise[tick] = random.nextFloat();
            for (int peer = 0; peer < 10; peer++) {
                float x = noise[Math.max(0, tick - peer)];
                out.begin(STATE, tick, "peer" + peer, "rook")
                        .vector("position", x, x, x)
                        .end();
            }
        }
        out.flush();

        assertThat(chunks.get(0).bytes().length).isLessThan(noise.length * Float.BYTES * 3 / 2);
    }

    @Test
    void aProjectionKeepsItsPathsAndWhereTheRecordBelongs() {
        out.write(json("{'type':'state','tick':1,'yaw':3,'position':[1,2,3],'fields':{'ammo':4,'health':5}}"));
        out.flush();

        assertThat(project("fields", "health"))
                .containsExactly(json("{'type':'state','tick':1,'fields':{'health':5}}"));
        assertThat(project("position", "z")).containsExactly(json("{'type':'state','tick':1,'position':[1,2,3]}"));
    }

    @Test
    void aProjectionIsRightWhereAListAndAnObjectShareAColumn() {
        out.write(json("{'type':'state','tick':1,'a':{'b':1,'c':2}}"));
        out.write(json("{'type':'state','tick':2,'a':[{'b':3,'c':4}]}"));
        out.flush();

        assertThat(project("a", "b").get(1).get("a")).hasToString("[{\"b\":3,\"c\":4}]");
    }

    private List<ObjectNode> project(String... path) {
        return ChunkDecoder.decode(chunks.get(0).bytes(), Projection.of(List.of(List.of(path)))).stream()
                .map(Row::record)
                .toList();
    }

    @Test
    void everyCallOfTheWriterGivesWhatATreeWriterGives() {
        List<ObjectNode> trees = new ArrayList<>();
        writeEveryCall(new TreeWriter(trees::add));
        writeEveryCall(out);

        assertThat(readBack()).hasSize(40).isEqualTo(trees).hasToString(trees.toString());
    }

    private static void writeEveryCall(RecordWriter to) {
        for (int i = 0; i < 40; i++) {
            to.begin(CHECK, i / 4, "peer" + i % 2, i % 3 == 0 ? null : "rook").put("twice", "first");
            to.put("name", i % 5 < 2 ? "floor" : "aim")
                    .put("f", i * 1.1f)
                    .put("d", i * 1.1)
                    .put("b", i % 2 == 0);
            to.vector("start", i * -3.5f, 1f, i * i)
                    .vector("end", 1e6 + i, 0.1, -0.0)
                    .put("twice", 1L << i);
            to.list("flags").element("level").element(1, 2, i).close().list("hits");
            for (int hit = 0; hit < i % 3; hit++) {
                to.element().put("time", hit / 3f).object("fields").close().close();
            }
            to.close().end();
        }
    }

    @Test
    void aCompletionLiesAtItsRecordsTickAndKeepsWhenItBecameKnown() {
        out.begin(MOVE, 50, "client1", "rook").put("id", "m50").end();
        out.complete(MOVE, 44, 51, "client1", "rook", "m44")
                .put("outcome", "acked")
                .end();
        out.writeCompletion(json("{'type':'move','tick':52,'id':'m45'}"), 45);
        out.flush();

        Chunk chunk = chunks.get(0);
        assertThat(List.of(chunk.firstTick(), chunk.lastTick(), chunk.reach())).containsExactly(44L, 50L, 50L);
        assertThat(chunk.series()).containsExactly(new Series("client1", "rook"), new Series("server", null));
        assertThat(ChunkDecoder.decode(chunk.bytes()))
                .extracting(
                        Row::tick,
                        Row::knownAt,
                        Row::completion,
                        row -> row.record().get("tick").longValue())
                .containsExactly(tuple(50L, 50L, false, 50L), tuple(44L, 51L, true, 44L), tuple(45L, 52L, true, 45L));
    }

    @Test
    void reachIsEndlessUnlessEverySpanBeginsAndEndsInTheChunk() {
        out.begin(SPAN, 1, "server", null).put("id", "a").end();
        out.complete(SPAN, 1, 9, "server", null, "a").put("endTick", 8).end();
        out.flush();
        out.begin(SPAN, 10, "server", null).put("id", "b").end();
        out.flush();
        out.complete(SPAN, 10, 21, "server", null, "b").put("endTick", 20).end();
        out.begin(EVENT, 21, "server", null).put("endTick", 99).end();
        out.flush();

        assertThat(chunks).extracting(Chunk::reach).containsExactly(8L, Long.MAX_VALUE, Long.MAX_VALUE, 99L);
    }

    @Test
    void aFullChunkIsCutWithoutAFlush() {
        for (int tick = 0; tick <= Limits.ROWS; tick++) {
            out.begin(EVENT, tick, "server", null).end();
        }

        assertThat(chunks).extracting(Chunk::rows).containsExactly(Limits.ROWS);
        assertThat(readBack()).hasSize(Limits.ROWS + 1);
    }

    @Test
    void theLargestRecordsThatTheWriterTakesCanBeRead() {
        ObjectNode deep = json("{'type':'event','tick':0,'a':" + "[".repeat(100) + "]".repeat(100) + "}");
        ObjectNode text = json("{'type':'event','tick':1}").put("\1".repeat(100_000), "\2".repeat(3_800_000));
        List<ObjectNode> records = List.of(deep, text, wide("a"), wide("b"), wide("c"), wide("d"), wide("e"));
        records.forEach(out::write);

        assertThat(readBack().equals(records)).isTrue();
    }

    private static ObjectNode wide(String key) {
        ObjectNode record = json("{'type':'event','tick':2}");
        ArrayNode points = record.putArray(key);
        for (int i = 0; i < Limits.RECORD_PARTS - 5; i++) {
            points.add(i);
        }
        return record;
    }

    @Test
    void aRefusedOrUnfinishedRecordLeavesNothingBehind() {
        ObjectNode kept = json("{'type':'event','tick':2,'name':'kept','n':1}");
        out.write(kept);
        assertRefused(wide("a").put("more", 1), "at most 250000 values");
        assertRefused(kept.deepCopy().put("log", "x".repeat(4_000_000)), "4000000 characters");
        assertRefused(json("{'type':'event','tick':0,'a':" + "[".repeat(101) + "]".repeat(101) + "}"), "100 deep");
        assertRefused(json("{'type':'event','tick':1.5}"), "'tick' that is a whole number");
        assertRefused(kept.deepCopy().put("\ud83c", 1), "half of a surrogate pair");
        assertRefused(json("{'tick':1}"), "needs a 'type'");
        out.write(kept);
        out.begin(EVENT, 3, "server", null).put("name", "unfinished");

        assertThat(readBack()).containsExactly(kept, kept);
    }

    @Test
    void aMisplacedCallFailsAtOnce() {
        assertThatIllegalStateException().isThrownBy(() -> out.put("a", 1));
        assertThatIllegalStateException()
                .isThrownBy(() -> out.begin(STATE, 0, "server", null).close());
        assertThatIllegalStateException()
                .isThrownBy(() -> out.begin(STATE, 0, "server", null).element("a"));
        assertThatIllegalStateException()
                .isThrownBy(() -> out.begin(STATE, 0, "server", null).list("a").put("b", 1));
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> out.begin(STATE, 0, "server", null).object("a").end());
    }

    private void assertRefused(ObjectNode record, String message) {
        assertThatThrownBy(() -> out.write(record))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    private List<ObjectNode> readBack() {
        out.flush();
        return chunks.stream()
                .flatMap(chunk -> ChunkDecoder.decode(chunk.bytes()).stream())
                .map(Row::record)
                .toList();
    }

    private static ObjectNode json(String text) {
        return (ObjectNode) RecordJson.MAPPER.readTree(text.replace('\'', '"'));
    }
}
