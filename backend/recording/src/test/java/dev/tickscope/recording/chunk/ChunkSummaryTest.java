package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

class ChunkSummaryTest {
    private final List<Chunk> chunks = new ArrayList<>();
    private final ChunkWriter out = new ChunkWriter(chunks::add);

    @ParameterizedTest
    @CsvSource({
        "fields.specialMove=Evade, true",
        "fields.specialMove=Mantle, false",
        "fields.specialMove~ant, false",
        "fields.health=600, true",
        "fields.health=300, false",
        "fields.speed=1.6, true",
        "fields.speed>1.6, false",
        "position.x<=-99, true",
        "position.x<-99, false",
        "position.x=-50, true",
        "position.x>0, false",
        "position.z>200, false",
        "position=90, true",
        "fields.absent!=1, false",
        "entity=rook, true",
        "entity=wren, false",
        "peer=client1, false"
    })
    void rulesOutValuesThatNoRowHas(String condition, boolean mayMatch) {
        for (int tick = 0; tick < 100; tick++) {
            out.begin(STATE, tick, "server", "rook")
                    .vector("position", (float) -tick, 0f, 90f)
                    .object("fields");
            out.put("specialMove", tick < 90 ? "None" : "Evade").put("health", tick < 50 ? 600 : 100);
            out.put("speed", 1.6f).close().end();
        }

        assertThat(summary().mayMatch(RecordQuery.of(STATE, condition))).isEqualTo(mayMatch);
    }

    @Test
    void aRecordThatCanBeCompletedIsOnlyRuledOutByItsPeer() {
        out.begin(MOVE, 0, "client1", "rook").put("id", "m1").end();

        assertThat(summary().mayMatch(RecordQuery.of(MOVE, "outcome=lost"))).isTrue();
        assertThat(summary().mayMatch(new RecordQuery(MOVE, "client2", null, 0, 9, List.of())))
                .isFalse();
    }

    @Property(seed = "1", tries = 60)
    void neverRulesOutAChunkThatHoldsAMatch(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2000) int count) {
        AnyJson any = new AnyJson(seed);
        Random random = new Random(seed);
        // Shallow records, many to a path, so that both lists of values and ranges are made.
        List<ObjectNode> records = Stream.generate(() -> count < 100 ? any.record(EVENT) : shallow(any))
                .limit(count)
                .toList();
        records.forEach(out::write);
        ChunkSummary summary = summary();

        for (int i = 0; i < 100; i++) {
            RecordQuery query = RecordQuery.of(EVENT, condition(any, random));
            if (!summary.mayMatch(query)) {
                assertThat(records).as("%s", query).noneMatch(query::matches);
            }
        }
    }

    private static ObjectNode shallow(AnyJson any) {
        ObjectNode record =
                RecordJson.MAPPER.createObjectNode().put("type", "event").put("tick", 0);
        JsonNode value = any.scalar();
        return record.set(
                AnyJson.KEYS.get(value.isNumber() ? value.numberType().name().length() % 4 : 4), value);
    }

    private static String condition(AnyJson any, Random random) {
        String path = "'" + any.key() + "'" + (random.nextInt(3) == 0 ? ".'" + any.key() + "'" : "");
        JsonNode value = any.scalar();
        List<String> operators = value instanceof NumericNode number && !number.isNaN()
                ? List.of("=", "!=", "<", "<=", ">", ">=")
                : List.of("=", "!=", "~");
        String literal = value.isString() ? "'" + any.key() + "'" : RecordJson.MAPPER.writeValueAsString(value);
        return path + operators.get(random.nextInt(operators.size())) + literal;
    }

    private ChunkSummary summary() {
        out.flush();
        return ChunkSummary.fromBytes(chunks.get(chunks.size() - 1).summary().toBytes());
    }
}
