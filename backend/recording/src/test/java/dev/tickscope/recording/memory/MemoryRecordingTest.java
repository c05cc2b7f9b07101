package dev.tickscope.recording.memory;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static dev.tickscope.recording.RecordType.SHAPE;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.query.RecordQuery;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryRecordingTest {
    private final MemoryRecording recording = new MemoryRecording();
    private final RecordWriter out = recording.writer();

    @Test
    void aCompletionOverwritesKeysMergesFieldsOneLevelAndKeepsTheTick() {
        out.begin(MOVE, 3, "client1", "rook").put("id", "m1").put("name", "single");
        out.object("fields")
                .put("kept", 1)
                .object("client")
                .put("a", 1)
                .close()
                .close()
                .end();
        out.complete(MOVE, 3, 9, "client1", "rook", "m1").put("name", "dual");
        out.object("fields").object("client").put("b", 2).close().close().end();

        assertThat(recording.records())
                .containsExactly(RecordJson.MAPPER.readTree("""
                {"type":"move","tick":3,"peer":"client1","entity":"rook","id":"m1","name":"dual",
                 "fields":{"kept":1,"client":{"b":2}}}""").asObject());
    }

    @Test
    void anIdIsOnlyUniqueWithinItsPeer() {
        out.begin(SPAN, 5, "server", null).put("id", "s").end();
        out.begin(SPAN, 2, "client1", null).put("id", "s").end();

        assertThat(recording.records()).extracting(Records::peer).containsExactly("client1", "server");
    }

    @Test
    void whatLastsMatchesARangeByOverlap() {
        out.begin(SPAN, 0, "server", "ended").put("endTick", 10).end();
        out.begin(SPAN, 1, "server", "open").end();
        out.begin(SHAPE, 2, "server", "wall").end();
        out.begin(EVENT, 3, "server", "long").put("endTick", 11).end();
        out.begin(STATE, 4, "server", "instant").end();

        assertThat(entitiesBetween(0, 1)).containsExactly("ended", "open");
        assertThat(entitiesBetween(10, 10)).containsExactly("ended", "open", "wall", "long");
        assertThat(entitiesBetween(11, 99)).containsExactly("open", "wall", "long");
        assertThat(entitiesBetween(12, 99)).containsExactly("open", "wall");
    }

    @Test
    void floatsPrintAsTheirShortestDecimal() {
        // On JDK 17, Float.toString prints the first and the last with more digits than they need.
        out.begin(STATE, 0, "server", null)
                .vector("position", (float) 1e11, 1.6f, (float) 2_285_691_904L)
                .end();

        assertThat(RecordJson.MAPPER.writeValueAsString(
                        recording.records().get(0).get("position")))
                .isEqualTo("[1.0E11,1.6,2.285692E9]");
    }

    private List<String> entitiesBetween(long from, long to) {
        return recording.find(new RecordQuery(null, null, null, from, to, List.of())).stream()
                .map(Records::entity)
                .toList();
    }
}
