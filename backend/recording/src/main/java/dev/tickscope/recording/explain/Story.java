package dev.tickscope.recording.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tells a trace in order, from what began the disagreement to the snap on screen. */
final class Story {
    private final Prediction prediction;
    private final History history;
    private final Finding finding;
    private final List<Comparison> surfacings;
    private final Comparison corrected;
    private final List<Explanation.EvidenceLink> links = new ArrayList<>();

    Story(Prediction prediction, Comparison corrected, Trace trace) {
        this.prediction = prediction;
        this.history = prediction.history();
        this.finding = trace.finding();
        this.surfacings = trace.surfacings();
        this.corrected = corrected;
    }

    String summary() {
        String sentence = finding.sentence();
        if (!surfacings.isEmpty() && finding.cause() != Cause.UNKNOWN) {
            Comparison last = surfacings.get(surfacings.size() - 1);
            sentence += "; it showed on move " + last.move.seq() + ", when " + symptom(last);
        }
        String doubt = finding.doubt();
        if (doubt == null) {
            return sentence + ".";
        }
        return sentence
                + (finding.cause() == Cause.UNKNOWN ? ", but the cause is unknown: " : "; this is not certain, as ")
                + doubt + ".";
    }

    /** @param correction the event, unless the client never took this correction */
    List<Explanation.EvidenceLink> evidence(@Nullable Fact correction, List<Fact> group) {
        Comparison first = finding.at();
        Fact restart = prediction.restart();
        if (restart != null && first.client.replayed()) {
            links.add(restart.shows("On tick " + restart.tick() + ", an earlier correction made " + history.client()
                    + " replay move " + first.move.seq() + "."));
        }
        links.addAll(finding.evidence());
        addFirstDifference(first);
        surfacings.forEach(this::addSurfacing);
        if (correction != null) {
            addCorrectionNotTaken(first.move);
        }
        if (correction != null && !group.isEmpty() && !group.get(0).equals(correction)) {
            links.add(group.get(0)
                    .shows(snap(group.get(0)) + " Move " + corrected.move.seq()
                            + " was already on its way, with the old prediction."));
        }
        String field = corrected.judgedField();
        links.add(corrected
                .move
                .fact()
                .shows("On tick " + corrected.server.tick() + " the server corrected move "
                        + corrected.move.seq()
                        + (corrected.differing().contains(field) ? ": " + corrected.describe(field) : "")
                        + "."));
        if (correction != null) {
            links.add(correction.shows(snap(correction)));
        }
        return List.copyOf(links);
    }

    private void addFirstDifference(Comparison first) {
        String field = first.firstField();
        if (field == null) {
            return;
        }
        DecisionPair decision = DecisionPair.first(first);
        if (decision != null && finding.cause() != Cause.UNREPLICATED) {
            links.addAll(decision.evidence());
        }
        links.add(first.move.fact().shows("After move " + first.move.seq() + ", " + first.describe(field) + "."));
        Comparison before = first.previous();
        if (before != null && before.differing().contains(Comparison.POSITION)) {
            links.add(before.move
                    .fact()
                    .shows("The two were already " + history.values().length(before.error()) + " apart on move "
                            + before.move.seq() + ", which was too little to correct."));
        }
    }

    private void addSurfacing(Comparison move) {
        DecisionPair decision = DecisionPair.first(move);
        CheckPair check = CheckPair.firstDisagreeing(move);
        if (decision != null) {
            links.addAll(decision.evidence());
        } else if (check != null) {
            links.addAll(check.evidence());
        }
        String field = move.firstField();
        if (field != null) {
            links.add(move.move.fact().shows("So after move " + move.move.seq() + ", " + move.describe(field) + "."));
        }
    }

    private static String symptom(Comparison move) {
        DecisionPair decision = DecisionPair.first(move);
        return decision != null
                ? decision.describe()
                : move.describe(Objects.requireNonNullElse(move.firstField(), Comparison.POSITION));
    }

    private void addCorrectionNotTaken(Move since) {
        history.from(since)
                .takeWhile(move -> move.isBefore(corrected.move))
                .filter(move -> move.is("corrected") && move.entrySeq() == move.seq())
                .findFirst()
                .filter(move -> history.takenFor(move) == null)
                .ifPresent(move -> links.add(move.fact()
                        .shows("The server corrected move " + move.seq() + ", but that correction did not reach "
                                + history.client() + " in time.")));
    }

    private String snap(Fact correction) {
        JsonNode replayed = correction.field("replayedMoves");
        JsonNode snap = correction.field("snap");
        String jump = Values.real(snap) > history.values().centimetres(0.05)
                ? ", and the pawn jumped " + history.values().length(Values.real(snap)) + " on screen"
                : snap.isNumber() ? ", and the pawn did not jump" : "";
        return "On tick " + correction.tick() + ", " + history.client() + " took the server's state"
                + (replayed.isNumber() ? " and replayed " + Values.count(Values.whole(replayed, 0), "move") : "")
                + jump + ".";
    }
}
