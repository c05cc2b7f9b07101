package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A decision of one move that came out differently on the two sides, or that only one side made. */
record DecisionPair(
        Comparison at,
        String name,
        @Nullable Fact client,
        @Nullable Fact server) {
    private static final List<String> WITHOUT_EFFECT = List.of("refused", "ignored");

    /** The one that started a special move, as others may only follow from it; or else the first. */
    static @Nullable DecisionPair first(Comparison at) {
        List<DecisionPair> all = all(at);
        return Stream.concat(all.stream().filter(DecisionPair::isOfARunningMove), all.stream())
                .findFirst()
                .orElse(null);
    }

    /** Those that took effect on one side and not on the other. */
    static List<DecisionPair> all(Comparison at) {
        List<Fact> ours = at.client.decisions();
        List<Fact> theirs = at.server.decisions();
        return Stream.concat(ours.stream(), theirs.stream())
                .map(Fact::name)
                .distinct()
                .map(name -> new DecisionPair(at, name, last(ours, name), last(theirs, name)))
                .filter(pair -> !effect(pair.client).equals(effect(pair.server)))
                .toList();
    }

    private boolean isOfARunningMove() {
        return Stream.of(at.client, at.server)
                .anyMatch(side ->
                        Values.text(side.result().path(Comparison.SPECIAL_MOVE)).equals(name));
    }

    private static @Nullable Fact last(List<Fact> decisions, String name) {
        return decisions.stream()
                .filter(decision -> decision.name().equals(name))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    private static String effect(@Nullable Fact decision) {
        String outcome = decision == null ? "" : Values.text(decision.key("outcome"));
        return WITHOUT_EFFECT.contains(outcome) ? "" : outcome;
    }

    /** The condition that failed on one side, when both made the decision; else missing. */
    JsonNode failedStep() {
        if (client == null || server == null) {
            return MissingNode.getInstance();
        }
        return (effect(client).isEmpty() ? client : server)
                .key("steps")
                .valueStream()
                .filter(step -> !step.path("passed").asBoolean(true))
                .reduce((earlier, later) -> later)
                .orElse(MissingNode.getInstance());
    }

    /** When only the client made it: the server's last decision of that name, if it was a refusal. */
    @Nullable
    Fact earlierRefusal() {
        if (client == null || server != null) {
            return null;
        }
        return new Track(
                        (from, to) -> at.history().read(RecordType.DECISION, at.server.peer(), from, to),
                        at.server.tick())
                .backFrom(at.server.tick())
                .filter(decision -> decision.name().equals(name))
                .findFirst()
                .filter(decision -> Values.text(decision.key("outcome")).equals("refused"))
                .orElse(null);
    }

    /** All the words that say what it was about. */
    String subject() {
        return Stream.of(client, server)
                .filter(Objects::nonNull)
                .map(made ->
                        made.name() + " " + Values.text(made.key("reason")) + " " + Values.text(made.field("trigger")))
                .collect(Collectors.joining(" "));
    }

    /** As the end of a sentence, with the side that went ahead first. */
    String describe() {
        return effect(client).isEmpty()
                ? deed(server, at.server, false) + " and " + deed(client, at.client, true)
                : deed(client, at.client, false) + " and " + deed(server, at.server, true);
    }

    List<Explanation.EvidenceLink> evidence() {
        List<Explanation.EvidenceLink> links = new ArrayList<>();
        if (client != null) {
            links.add(client.shows("On move " + at.move.seq() + ", " + deed(client, at.client, true) + "."));
        }
        if (server != null) {
            links.add(server.shows("On move " + at.move.seq() + ", " + deed(server, at.server, true) + "."));
        }
        return links;
    }

    private static String deed(@Nullable Fact decision, Side side, boolean withReason) {
        if (decision == null) {
            return side.name() + " did not";
        }
        String outcome = Values.text(decision.key("outcome"));
        String reason = Values.text(decision.key("reason"));
        String deed = decision.name().equals("None") && !effect(decision).isEmpty()
                ? "ended its special move"
                : (outcome.equals("overrode") ? "started" : outcome) + " " + decision.name();
        return side.name() + " " + deed + (withReason && !reason.isEmpty() ? " (" + reason + ")" : "");
    }
}
