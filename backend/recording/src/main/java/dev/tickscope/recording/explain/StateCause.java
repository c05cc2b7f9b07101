package dev.tickscope.recording.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A move that had the same input and world on both sides and still gave two results. */
final class StateCause {
    private static final double SMALL_CM = 1;

    private StateCause() {}

    /** Holds only where the records can rule out every other cause. */
    static Finding at(Comparison at) {
        String missing = whatIsMissing(at);
        if (missing != null) {
            return Finding.unknown(at, missing);
        }
        if (!speaksForItself(at) && !lostItsFlags(at) && mayHaveGrown(at)) {
            return Finding.unknown(at, "a difference too small to see may have grown into it");
        }
        List<Explanation.EvidenceLink> evidence = new ArrayList<>();
        evidence.add(at.move
                .fact()
                .shows("Both sides ran move " + at.move.seq()
                        + " with the same input, and nothing in the world or on the server interfered."));
        String result = whatDiffered(at, evidence);
        String subject = at.client.replayed() ? at.client.name() + "'s replay of move " : "Move ";
        String same = at.client.replayed() ? " as on the server" : " on both sides";
        String sentence = subject + at.move.seq() + " had the same input and world" + same + ", yet " + result;
        String doubt = lostItsFlags(at) && !speaksForItself(at) ? "the server ran it without the move's flags" : null;
        return new Finding(Cause.UNREPLICATED, at, sentence, evidence, doubt);
    }

    /** As the end of a sentence. Adds what shows it to the evidence. */
    private static String whatDiffered(Comparison at, List<Explanation.EvidenceLink> evidence) {
        List<CheckPair> swapped = outOfOrder(at);
        if (!swapped.isEmpty()) {
            evidence.add(swapped.get(0).client().shows(startOf(swapped.get(0).client(), swapped.get(1), at.client)));
            evidence.add(swapped.get(1).server().shows(startOf(swapped.get(1).server(), swapped.get(0), at.server)));
            return "the server " + order(swapped.get(1), swapped.get(0)) + ", and " + at.client.name()
                    + " did the reverse";
        }
        DecisionPair decision = DecisionPair.first(at);
        if (decision == null) {
            return at.describe(Objects.requireNonNullElse(at.firstField(), Comparison.POSITION));
        }
        evidence.addAll(decision.evidence());
        Fact refusal = decision.earlierRefusal();
        if (refusal == null) {
            return decision.describe();
        }
        String reason = " on tick " + refusal.tick() + " (" + Values.text(refusal.key("reason")) + ")";
        evidence.add(0, refusal.shows("The server had refused " + refusal.name() + reason + "."));
        return decision.describe() + ", having refused it" + reason;
    }

    private static boolean lostItsFlags(Comparison at) {
        JsonNode ran = at.move.fact().field("serverInput");
        return ran.isObject() && !ran.equals(at.move.fact().field("input"));
    }

    private static boolean mayHaveGrown(Comparison at) {
        Comparison before = at.previous();
        boolean exact = before != null
                && Stream.of(Comparison.POSITION, "velocity")
                        .allMatch(key -> before.client
                                .result()
                                .path(key)
                                .equals(before.server.result().path(key)));
        boolean touching = CheckPair.of(at).stream().anyMatch(CheckPair::touchesAnEntity);
        boolean small = !at.differsInMode() && at.growth() < at.values().centimetres(SMALL_CM);
        return small && (touching || !exact);
    }

    /** Whether the move itself shows the sides playing by different rules, whatever else differed before it. */
    static boolean speaksForItself(Comparison at) {
        List<String> fresh = at.newlyDiffering();
        boolean onlyCounters = !fresh.isEmpty()
                && fresh.stream()
                        .allMatch(field -> at.client.result().path(field).isIntegralNumber());
        return showsOtherRules(at) || (onlyCounters && DecisionPair.first(at) == null);
    }

    /** One side worked in another order, or failed a condition that is no measurement. */
    static boolean showsOtherRules(Comparison at) {
        DecisionPair decision = DecisionPair.first(at);
        JsonNode step = decision == null ? MissingNode.getInstance() : decision.failedStep();
        return (!step.isMissingNode() && !step.path("value").isNumber() && !step.has("checks"))
                || !outOfOrder(at).isEmpty();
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
