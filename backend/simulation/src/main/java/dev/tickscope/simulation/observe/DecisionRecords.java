package dev.tickscope.simulation.observe;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.decision.Candidate;
import dev.tickscope.simulation.decision.Condition;
import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.decision.Evidence;
import java.util.List;
import java.util.Locale;

/** Writes a decision into a record that the caller has begun. */
final class DecisionRecords {
    private DecisionRecords() {}

    /** @param checksByCondition the ids of the checks that served each condition */
    static void writeKeys(RecordWriter out, Decision decision, List<List<String>> checksByCondition) {
        out.put("name", decision.name())
                .put("outcome", decision.outcome().name().toLowerCase(Locale.ROOT))
                .put("reason", decision.reason())
                .list("steps");
        for (int i = 0; i < decision.conditions().size(); i++) {
            Condition condition = decision.conditions().get(i);
            out.element().put("name", condition.name()).put("passed", condition.passed());
            writeMeasure(out, condition);
            if (!checksByCondition.get(i).isEmpty()) {
                PeerLog.words(out, "checks", checksByCondition.get(i));
            }
            out.close();
        }
        out.close();
    }

    private static void writeMeasure(RecordWriter out, Condition condition) {
        if (condition instanceof Condition.Measured measured) {
            out.put("value", PeerLog.single(measured.value())).put("limit", PeerLog.single(measured.limit()));
            out.put("comparison", measured.comparison());
            if (!measured.unit().isEmpty()) {
                out.put("unit", measured.unit());
            }
        } else if (condition instanceof Condition.Stated stated) {
            out.put("value", stated.value()).put("limit", stated.limit());
        } else if (condition instanceof Condition.Clear clear) {
            Hit blocker = clear.blocker();
            out.put("value", blocker == null ? "clear" : Evidence.nameOf(blocker))
                    .put("limit", "clear");
            if (blocker != null) {
                out.object("blocker").put("actor", blocker.actor()).put("component", blocker.component());
                if (blocker.isLevel()) {
                    out.put("levelIndex", blocker.levelIndex()).put("item", blocker.item());
                }
                PeerLog.vector(out, "point", blocker.point()).close();
            }
        }
    }

    static void writeFields(RecordWriter out, Decision decision) {
        Decision.Circumstances circumstances = decision.circumstances();
        if (circumstances != null) {
            out.put("trigger", circumstances.trigger())
                    .put("running", circumstances.running())
                    .put("pending", circumstances.pending())
                    .put("forced", circumstances.forced());
        }
        if (!decision.candidates().isEmpty()) {
            out.list("candidates");
            decision.candidates().forEach(candidate -> writeCandidate(out, candidate));
            out.close();
        }
    }

    private static void writeCandidate(RecordWriter out, Candidate candidate) {
        Double score = candidate.score();
        String reason = candidate.reason();
        PeerLog.vector(out.element().put("name", candidate.name()), "position", candidate.position());
        out.put("chosen", reason == null);
        if (score != null) {
            out.put("score", PeerLog.single(score));
        }
        if (reason != null) {
            out.put("reason", reason);
        }
        out.close();
    }
}
