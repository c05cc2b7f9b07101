package dev.tickscope.recording.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.files.Recordings;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.recording.simulator.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    private static DiffOptions options(List<String> tolerances, List<String> ignored, long offset) {
        return new DiffOptions(tolerances, ignored, offset, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static String first(Recording left, Recording right, DiffOptions options) {
        return FirstDifference.between(left, right, options)
                .map(found -> found.describe("A", "B"))
                .orElse("equal");
    }

    private static String first(Recording left, Recording right) {
        return first(left, right, DiffOptions.EXACT);
    }

    @Test
    void orderOfRecordsAndKeysAndTheTypesOfNumbersDoNotCount() {
        List<Chunk> chunks = new ArrayList<>();
        var writer = new ChunkWriter(chunks::add);
        writer.begin(RecordType.CHECK, 1, "server", "a")
                .put("x", 1.6f)
                .put("y", 2L)
                .end();
        writer.begin(RecordType.CHECK, 1, "server", "a").put("x", 0f).end();
        writer.begin(RecordType.CHECK, 1, "server", "b").end();
        writer.flush();
        Recording other = Recordings.of(
                "{'type':'check','tick':1,'entity':'b'}",
                "{'type':'check','tick':1,'entity':'a','x':-0.0}",
                "{'y':2.0,'x':1.6,'entity':'a','type':'check','tick':1}");

        assertThat(first(new Recording(other.header(), List.of(), chunks), other))
                .isEqualTo("equal");
    }

    @Test
    void theEarliestDifferenceWinsAndOnOneTickAStateDoes() {
        Recording left = Recordings.of(
                "{'type':'event','tick':5,'name':'x'}",
                "{'type':'state','tick':5,'entity':'rook','position':[1,2,3]}",
                "{'type':'state','tick':9,'entity':'rook'}");
        Recording moved = Recordings.of("{'type':'state','tick':5,'entity':'rook','position':[1,2.5,3]}");

        assertThat(first(left, moved)).isEqualTo("tick 5, state of rook on server: position.y is 2 in A and 2.5 in B");
        assertThat(first(left, moved, options(List.of("0.5"), List.of(), 0)))
                .isEqualTo("tick 5, event x on server: only A has it");
    }

    @Test
    void aRecordedNullIsToldFromAMissingKey() {
        Recording withNull = Recordings.of("{'type':'event','tick':1,'fields':{'target':null}}");
        Recording without = Recordings.of("{'type':'event','tick':1,'fields':{}}");
        Recording withValue = Recordings.of("{'type':'event','tick':1,'fields':{'target':1}}");

        assertThat(List.of(without, withValue))
                .map(other -> FirstDifference.between(withNull, other, DiffOptions.EXACT)
                        .orElseThrow()
                        .onlyIn())
                .containsExactly("left", null);
        assertThat(first(without, withNull)).endsWith("only B has fields.target, which is null");
    }

    @Test
    void aRecordThatOneSideHasTwiceIsADifference() {
        String event = "{'type':'event','tick':1,'name':'x'}";

        assertThat(first(Recordings.of(event), Recordings.of(event, event))).endsWith("only B has it");
    }

    @Test
    void aCompletionCountsOnTheTickWhenItBecameKnown() {
        String open = "{'type':'span','tick':10,'id':1,'name':'Mantle'}";
        String end = "{'type':'span','tick':%d,'id':1,'endTick':%d}";
        Recording early = Recordings.of(open, end.formatted(50, 49), "{'type':'event','tick':60}");
        Recording late = Recordings.of(open, end.formatted(70, 69));
        Recording whole = Recordings.of("{'type':'span','tick':10,'id':1,'name':'Mantle','endTick':69}");

        assertThat(first(early, late))
                .isEqualTo("tick 50, span Mantle on server, begun on tick 10: endTick is 49 in A and 69 in B");
        assertThat(first(late, Recordings.of(open))).startsWith("tick 70,");
        assertThat(first(late, Recordings.of(open, "{'type':'event','tick':20}")))
                .startsWith("tick 20, event");
        assertThat(first(late, whole)).isEqualTo("equal");
    }

    @Test
    void aSpanThatIsWrittenWholeDiffersWhenItEnds() {
        String span = "{'type':'span','tick':10,'name':'Mantle','endTick':%d}";
        Recording late = Recordings.of(span.formatted(30));

        assertThat(first(late, Recordings.of(span.formatted(20))))
                .isEqualTo("tick 20, span Mantle on server, begun on tick 10: endTick is 30 in A and 20 in B");
        assertThat(first(late, Recordings.of(span.formatted(20), "{'type':'event','tick':15}")))
                .startsWith("tick 15, event");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'outcome':'lost','fields':{'sentTick':11,'ranTick':14}                        | 20
            'arrivedTick':17,'outcome':'acked','fields':{'sentTick':11,'ranTick':14}      | 17
            'arrivedTick':20,'outcome':'unanswered','fields':{'sentTick':11,'ranTick':16} | 14
            'arrivedTick':20,'outcome':'unanswered','fields':{'sentTick':12,'ranTick':14} | 11
            """)
    void aMoveThatWasMergedIsDatedByItsOwnTicks(String other, long tick) {
        String move = "{'type':'move','tick':10,%s}";
        Recording late = Recordings.of(
                move.formatted("'arrivedTick':20,'outcome':'unanswered','fields':{'sentTick':11,'ranTick':14}"));
        new Origin(new Rules("any", Map.of()), 30, List.of(), List.of(), true).putIn(late.header());

        assertThat(first(late, Recordings.of(move.formatted(other)))).startsWith("tick " + tick + ",");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.1              | fields.n  | equal
            0.09             | fields.n  | position.x
            position=0.1     | fields.n  | hits.0.time
            9 position.x=0   | fields.n  | position.x
            0.1              | nothing   | fields.n
            0.1 hits.time=0  | fields    | hits.0.time
            0                | position,hits,fields | equal
            0                | type=check | equal
            """)
    void tolerancesAndIgnoredFieldsApplyAtTheirPathsAndBelow(String tolerances, String ignored, String expected) {
        Recording left =
                Recordings.of("{'type':'check','tick':0,'position':[1.0,0,0],'hits':[{'time':0.5}],'fields':{'n':1}}");
        Recording right =
                Recordings.of("{'type':'check','tick':0,'position':[1.1,0,0],'hits':[{'time':0.6}],'fields':{}}");

        assertThat(first(left, right, options(List.of(tolerances.split(" ")), List.of(ignored), 0)))
                .contains(expected);
    }

    @Test
    void anOffsetShiftsTicksAndComparesOnlyThoseThatBothHave() {
        Recording left = Recordings.of("{'type':'span','tick':0,'endTick':4,'id':'s0'}", "{'type':'event','tick':5}");
        Recording right = Recordings.of(
                "{'type':'event','tick':1}",
                "{'type':'span','tick':3,'endTick':7,'id':'s3'}",
                "{'type':'event','tick':8}");

        assertThat(Diff.of(left, right, options(List.of(), List.of(), 3)).equal())
                .isTrue();
        assertThat(Diff.of(left, right, options(List.of(), List.of(), 2)).equal())
                .isFalse();
        assertThatThrownBy(() -> Diff.of(left, right, options(List.of(), List.of(), 99)))
                .hasMessageContaining("no tick in common");
    }

    @Test
    void onlyChunksThatDifferOrShareATickWithOneAreRead() {
        StoredChunk early = Recordings.of("{'type':'event','tick':1}").chunks().get(0);
        StoredChunk late = Recordings.of("{'type':'event','tick':7}", "{'type':'event','tick':9}")
                .chunks()
                .get(0);
        StoredChunk extra = Recordings.of("{'type':'event','tick':8}").chunks().get(0);

        assertThat(Unshared.of(List.of(early, late), List.of(early, late, extra)))
                .isEqualTo(new Unshared(List.of(late), List.of(late, extra)));
    }

    @Test
    void theSummaryPutsLeftBesideRight() {
        String correction =
                "{'type':'event','tick':1,'peer':'c','name':'correction','fields':{'error':%d,'cause':'%s'}}";
        Recording left = Recordings.of(
                correction.formatted(10, "lost"),
                correction.formatted(30, "late"),
                "{'type':'decision','tick':1,'name':'Mantle','outcome':'refused'}",
                "{'type':'decision','tick':1,'name':'Mantle','outcome':'refused','fields':{'replayed':true}}",
                "{'type':'event','tick':2,'name':'death','entity':'rook'}",
                "{'type':'state','tick':2,'entity':'rook','position':[3,4,0]}",
                "{'type':'state','tick':1,'entity':'rook','position':[9,9,9]}");
        Recording right = Recordings.of(
                "{'type':'span','tick':1,'track':'specialMove','name':'Mantle'}",
                "{'type':'state','tick':1,'entity':'rook','position':[0,0,0]}");
        DiffSummary summary = Diff.of(left, right, DiffOptions.EXACT).summary();

        assertThat(summary.moves()).containsExactly(new DiffSummary.PairedCount("server", "Mantle", null, 0, 1));
        assertThat(summary.decisions())
                .containsExactly(new DiffSummary.PairedCount("server", "Mantle", "refused", 1, 0));
        assertThat(summary.corrections().left())
                .isEqualTo(new DiffSummary.CorrectionTotals(2, 20, 30, Map.of("late", 1L, "lost", 1L)));
        assertThat(summary.deaths())
                .containsExactly(new DiffSummary.PairedDeaths("server", "rook", List.of(2L), List.of()));
        assertThat(summary.finalPositions().get(0).distance()).isEqualTo(5);
    }
}
