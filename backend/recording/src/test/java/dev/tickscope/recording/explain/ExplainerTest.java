package dev.tickscope.recording.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** A small game in metres that records less than the simulation does. Its moves are ticks 0 to 9, along X. */
class ExplainerTest {
    private final List<ObjectNode> records = new ArrayList<>();

    private ObjectNode add(String json) {
        ObjectNode record = (ObjectNode) RecordJson.MAPPER.readTree(json.replace('\'', '"'));
        records.add(record);
        return record;
    }

    /** From move 5 on the server is half a metre behind, and it corrects move 6. Its numbers wrap around. */
    private void addMoves() {
        for (int tick = 0; tick < 10; tick++) {
            add(("{'type':'move','tick':%d,'peer':'pc','id':%d,'seq':%d,'arrivedTick':%d,'outcome':'%s','fields':"
                            + "{'client':{'position':[%d,0,0]},'server':{'position':[%s,0,0]}}}")
                    .formatted(
                            tick,
                            100 + tick,
                            (tick + 252) % 256,
                            tick + 2,
                            tick < 5 ? "acked" : tick == 6 ? "corrected" : "unanswered",
                            tick,
                            tick < 5 ? tick + 1e-5 : tick - 0.5));
        }
    }

    private ObjectNode fields(int move) {
        return records.get(move).withObjectProperty("fields");
    }

    private void addChecks(String serverHits) {
        String check = "{'type':'check','tick':%d,'peer':'%s','name':'sweep','start':[4,0,0],'end':[5,0,0],'hits':%s}";
        add(check.formatted(5, "pc", "[]"));
        add(check.formatted(7, "server", serverHits));
    }

    private Explanation explain(ObjectNode record) {
        RecordSource source = query -> records.stream()
                .filter(query::matches)
                .sorted(Comparator.comparingLong(Records::tick))
                .toList();
        return new Explainer(source, "m").explain(record);
    }

    private Explanation explainMove() {
        return explain(records.get(6));
    }

    @Test
    void resultsAloneGiveTheFirstDifferenceButNoCause() {
        addMoves();

        Explanation explanation = explainMove();

        assertThat(explanation.cause()).isEqualTo(Cause.UNKNOWN);
        assertThat(explanation.confident()).isFalse();
        assertThat(explanation.summary()).contains("move 1", "no fields.input");
        assertThat(explanation.firstMove()).isEqualTo(new Explanation.FirstMove(1, 5, "105"));
        assertThat(RecordJson.MAPPER.writeValueAsString(explanation.difference()))
                .isEqualTo("{\"field\":\"position\",\"client\":[5,0,0],\"server\":[4.5,0,0]}");
        assertThat(explanation.evidence().get(0).text()).endsWith("0.5 m apart.");
    }

    @Test
    void unreplicatedStateNeedsBothInputAndChecks() {
        addMoves();
        fields(5).putObject("input").put("forward", 1);
        assertThat(explainMove().summary()).contains("unknown", "line checks were not recorded");

        addChecks("[]");
        assertThat(explainMove().cause()).isEqualTo(Cause.UNREPLICATED);
        assertThat(explainMove().confident()).isTrue();
    }

    @Test
    void aCheckThatHitOnOneSideIsShownOnBoth() {
        addMoves();
        addChecks("[{'time':0.5,'actor':'world','component':'door'}]");

        Explanation explanation = explainMove();

        assertThat(explanation.summary()).isEqualTo("Move 1's 'sweep' check hit door on the server but nothing on pc.");
        assertThat(explanation.evidence().subList(0, 2))
                .extracting(link -> link.record().peer() + " " + link.record().tick())
                .containsExactly("pc 5", "server 7");
    }

    @Test
    void aLostMoveThatTheServerNeverRanIsOnlyLikely() {
        addMoves();
        records.get(5).put("outcome", "lost");
        fields(5).remove("server");

        assertThat(explainMove().cause()).isEqualTo(Cause.LOST);
        assertThat(explainMove().confident()).isFalse();
        assertThat(explainMove().summary()).contains("Move 1 was lost", "not certain", "fields.serverInput");
    }

    @Test
    void aGuessIsPutDownToTheNextMoveOnlyIfThatHadArrived() {
        addMoves();
        records.get(5).put("outcome", "lost").remove("arrivedTick");
        fields(5).putObject("input").put("jump", true);
        fields(5).putObject("serverInput").put("jump", false);

        fields(5).put("ranTick", 8);
        assertThat(explainMove().summary()).contains("with move 2's input");
        fields(5).put("ranTick", 7);
        assertThat(explainMove().summary()).contains("with another input");
    }

    @Test
    void twoCausesOnOneMoveAreNotSettled() {
        addMoves();
        addChecks("[{'time':0.5,'actor':'crate'}]");
        add("{'type':'event','tick':6,'name':'serverEffect'}");

        assertThat(explainMove().confident()).isFalse();
        assertThat(explainMove().summary()).contains("crate", "serverEffect");
    }

    @Test
    void aBareCorrectionAnswersTheLastCorrectedMove() {
        addMoves();
        ObjectNode correction = add("{'type':'event','tick':10,'peer':'pc','name':'correction'}");

        assertThat(explain(correction)).isEqualTo(explainMove());
        assertThat(Objects.requireNonNull(explainMove().group()).corrections())
                .containsExactly(new Explanation.GroupedCorrection(10, null, null));
    }

    @Test
    void aCorrectionMayBeDatedToItsMovesTick() {
        addMoves();
        ObjectNode correction = add("{'type':'event','tick':6,'peer':'pc','name':'correction','cause':106}");

        assertThat(explain(correction).firstMove()).isEqualTo(new Explanation.FirstMove(1, 5, "105"));
    }

    @Test
    void missingMovesAndResultsAreNamed() {
        addMoves();
        fields(6).put("server", "elsewhere");
        ObjectNode early = add("{'type':'event','tick':%d,'peer':'pc','name':'correction'}".formatted(Long.MIN_VALUE));
        ObjectNode late = add("{'type':'event','tick':%d,'peer':'pc','name':'correction'}".formatted(Long.MAX_VALUE));

        assertThat(explainMove().summary()).contains("lacks a side's result");
        assertThat(explain(early).summary()).contains("not among the recorded moves");
        assertThat(explain(late).summary()).contains("not among the recorded moves");
    }

    @Test
    void otherRecordsAreRefused() {
        addMoves();

        assertThatThrownBy(() -> explain(records.get(0)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("'100' is a move that was not corrected");
    }
}
