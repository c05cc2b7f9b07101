package dev.tickscope.recording.expect;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final long ANY = Long.MAX_VALUE;

    private final List<Chunk> chunks = new ArrayList<>();

    @BeforeEach
    void record() {
        ChunkWriter out = new ChunkWriter(chunks::add);
        for (int tick = 0; tick <= 16; tick++) {
            out.begin(STATE, tick, "server", "rook")
                    .object("fields")
                    .put("speedFactor", tick / 10f)
                    .close()
                    .end();
        }
        out.begin(SPAN, 2, "server", "rook").put("id", "a").put("name", "Evade").end();
        out.flush();
        out.complete(SPAN, 2, 6, "server", "rook", "a").put("endTick", 5).end();
        out.begin(SPAN, 9, "server", "rook")
                .put("id", "b")
                .put("name", "RoadieRun")
                .end();
        out.flush();
    }

    @Test
    void countsARecordAndItsCompletionOnce() {
        assertThat(check(RecordQuery.of(SPAN), 2, 2)).isEqualTo(new Verdict(true, "exactly 2 of type=span", ""));
        assertThat(check(RecordQuery.of(SPAN, "name=Evade", "endTick=5"), 1, ANY)
                        .passed())
                .isTrue();
        assertThat(check(RecordQuery.of(EVENT), 0, 0).passed()).isTrue();
    }

    @Test
    void aWrongCountComesWithTheTicksOfTheMatches() {
        assertThat(check(RecordQuery.of(SPAN), 0, 1))
                .isEqualTo(new Verdict(false, "at most 1 of type=span", "found 2, whose tick is 2, 9"));
        assertThat(check(RecordQuery.of(STATE), 18, ANY).found()).isEqualTo("found 17, whose tick runs from 0 to 16");
    }

    @Test
    void noMatchNamesTheFilterThatLeftNothingAndWhatItSaw() {
        assertThat(check(RecordQuery.of(SPAN, "tick>0", "name=Mantle", "endTick>0"), 1, 1)
                        .found())
                .isEqualTo("found 0: name=Mantle ruled out the last 2, whose name is \"Evade\", \"RoadieRun\"");
        assertThat(check(RecordQuery.of(STATE, "fields.speedFactor>1.7"), 1, ANY)
                        .found())
                .endsWith("the last 17, whose fields.speedFactor runs from 0.0 to 1.6");
        assertThat(check(RecordQuery.of(STATE, "fields.sped>1"), 1, ANY).found())
                .endsWith("whose fields.sped is absent");
        assertThat(check(new RecordQuery(SPAN, "server", "rok", 0, 9, List.of()), 1, ANY)
                        .found())
                .isEqualTo("found 0: entity=rok ruled out the last 2, whose entity is \"rook\"");
    }

    @Test
    void aMissedRangeSaysWhenItDidHappen() {
        RecordQuery late = new RecordQuery(SPAN, null, null, 6, 8, List.of(Where.parse("name=Evade")));

        assertThat(check(late, 1, 3))
                .isEqualTo(new Verdict(
                        false,
                        "1 to 3 of type=span, name=Evade, ticks 6 to 8",
                        "found 0: ticks 6 to 8 ruled out the last 1, whose tick is 2"));
    }

    private Verdict check(RecordQuery query, long atLeast, long atMost) {
        return Verdict.of(new Expectation(query, atLeast, atMost, 1), chunks);
    }
}
