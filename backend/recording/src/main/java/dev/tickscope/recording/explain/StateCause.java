package dev.tickscope.recording.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A move that had the same input and world on both sides and still gave two results. */
final class StateCause {
    private StateCause() {}

    /** Holds only where the records can rule out every other cause. */
    static Finding at(Comparison at) {
        String missing = whatIsMissing(at);
        if (missing != null) {
            return Finding.unknown(at, missing);
        }
        DecisionPair decision = DecisionPair.first(at);
        List<CheckPair> swapped = outOfOrder(at);
        String field = at.firstField();
        List<Explanation.EvidenceLink> evidence = new ArrayList<>();
        evidence.add(at.move
                .fact()
                .shows("Both sides ran move " + at.move.seq()
                        + " with the same input, and nothing in the world or on the server interfered."));
        String result = field == null ? "the results differed" : at.describe(field);
        if (decision != null) {
            result = decision.describe();
            evidence.addAll(decision.evidence());
        } else if (!swapped.isEmpty()) {
            result = "the server " + order(swapped.get(1), swapped.get(0)) + ", and " + at.client.name() + " after it";
            evidence.add(swapped.get(0).client().shows(startOf(swapped.get(0).client(), swapped.get(1), at.client)));
            evidence.add(swapped.get(1).server().shows(startOf(swapped.get(1).server(), swapped.get(0), at.server)));
        }
        String subject = at.client.replayed() ? at.client.name() + "'s replay of move " : "Move ";
        String same = at.client.replayed() ? " as on the server" : " on both sides";
        String sentence = subject + at.move.seq() + " had the same input and world" + same + ", yet " + result;
        return new Finding(Cause.UNREPLICATED, at, sentence, evidence, null);
    }

    /** Whether the move itself shows the sides playing by different rules, whatever else differed before it. */
    static boolean speaksForItself(Comparison at) {
        DecisionPair decision = DecisionPair.first(at);
        if (decision != null) {
            JsonNode step = decision.failedStep();
            return !step.isMissingNode() && !step.path("value").isNumber() && !step.has("checks");
        }
        List<String> fresh = at.newlyDiffering();
        boolean onlyCounters = !fresh.isEmpty()
                && fresh.stream()
                        .allMatch(field -> at.client.result().path(field).isIntegralNumber());
        return onlyCounters || !outOfOrder(at).isEmpty();
    }

    /** The check that the client made first and the one that the server did, if both made both; else empty. */
    static List<CheckPair> outOfOrder(Comparison at) {
        List<CheckPair> pairs = CheckPair.of(at);
        return pairs.stream()
                .min(Comparator.comparingInt(pair -> pair.server().index()))
                .filter(serversFirst -> !serversFirst.equals(pairs.get(0)))
                .map(serversFirst -> List.of(pairs.get(0), serversFirst))
                .orElse(List.of());
    }

    private static String order(CheckPair first, CheckPair second) {
        return "made its '" + first.client().name() + "' check before its '"
                + second.client().name() + "' check";
    }

    private static String startOf(Fact first, CheckPair second, Side side) {
        return "On " + side.name() + ", the '" + first.name() + "' check came first, and '"
                + second.client().name() + "' later.";
    }

    private static @Nullable String whatIsMissing(Comparison at) {
        if (at.previous() == null) {
            return "no earlier move within " + Explainer.REACH_TICKS + " ticks has both sides' results to start from";
        }
        if (at.span().size() > 1) {
            return "move " + at.span().get(0).seq() + ", before it, lacks a side's result";
        }
        if (!at.move.fact().field("input").isObject()) {
            return "the move has no fields.input, so another input cannot be ruled out";
        }
        if (at.client.checks().isEmpty() || at.server.checks().isEmpty()) {
            return "its line checks were not recorded on both sides, so another world cannot be ruled out";
        }
        return null;
    }
}
