package dev.tickscope.recording.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A move that the server had to run without, and for which it guessed another input. */
final class PacketCause {
    private static final int MAX_LISTED = 3;

    private PacketCause() {}

    /** @param field the one whose difference is to be accounted for */
    static @Nullable Finding at(Comparison at, String field) {
        for (Move move : at.span()) {
            if (!guessedWrong(move, at.history()).isEmpty()) {
                return filledIn(move, at)
                        .doubted(isBeside(move, at, field) ? "that input has no visible bearing on " + field : null);
            }
        }
        for (Move move : at.span()) {
            if (isMissingWithoutTrace(move)) {
                String sentence = "Move " + move.seq() + " " + fate(List.of(move));
                return new Finding(
                        causeOf(move),
                        at,
                        sentence + ", and the two sides disagreed from then on",
                        List.of(move.fact().shows(sentence + ".")),
                        "the move has no fields.input and fields.serverInput to show what the server ran instead");
            }
        }
        return null;
    }

    /** Whether the difference looks like one that no input makes, and nothing in the wrong guess is named in it. */
    private static boolean isBeside(Move move, Comparison at, String field) {
        String presses = String.join(" ", wrongPresses(move, at.history()));
        DecisionPair decision = DecisionPair.first(at);
        if (StateCause.showsOtherRules(at)) {
            return decision == null
                    || !Words.isIn(Values.text(decision.failedStep().path("name")), presses);
        }
        // Such as teleportCooldownSteps: it has an input of its own, and the server had that right.
        boolean hasOwnInput = Words.isIn(field, move.fact().field("input").toString());
        return decision == null
                && at.client.result().path(field).isIntegralNumber()
                && hasOwnInput
                && !Words.isIn(field, presses);
    }

    /** A press is a change from the move before, so a wrong guess at that move's buttons may show only now. */
    static @Nullable Finding justBefore(Comparison at, Comparison before) {
        History history = at.history();
        if (guessedWrong(before.move, history).isEmpty()) {
            return null;
        }
        return filledIn(before.move, at)
                .doubted(wrongPresses(before.move, history).isEmpty() ? "that move's own results agreed" : null);
    }

    static boolean guessedWrongPresses(Comparison at) {
        return !wrongPresses(at.move, at.history()).isEmpty();
    }

    private static boolean isMissingWithoutTrace(Move move) {
        Fact fact = move.fact();
        boolean comparable =
                fact.field("input").isObject() && fact.field("serverInput").isObject();
        return !comparable && (move.is("lost") || move.wasFilledIn());
    }

    private static Cause causeOf(Move move) {
        return move.wasLost() ? Cause.LOST : Cause.LATE;
    }

    private static Finding filledIn(Move first, Comparison at) {
        History history = at.history();
        List<Move> missed = history.from(first)
                .takeWhile(move -> move.wasFilledIn() && move.wasLost() == first.wasLost())
                .toList();
        String guess = standIn(first, history) + " (" + String.join(", ", guessedWrong(first, history)) + ")";
        String moves = "M"
                + Values.moves(first.seq(), missed.get(missed.size() - 1).seq()).substring(1);
        String sentence = moves + " " + fate(missed) + ", so the server ran " + (missed.size() == 1 ? "it" : "them")
                + " with " + guess + Timing.of(at);
        Fact fact = first.fact();
        return new Finding(
                causeOf(first),
                at,
                sentence,
                List.of(
                        fact.shows(packet(first)),
                        fact.shows("On tick " + first.ranTick() + " the server ran move " + first.seq() + " with "
                                + guess + ".")),
                null);
    }

    private static String fate(List<Move> missed) {
        return !missed.get(0).wasLost() ? "came too late" : missed.size() == 1 ? "was lost" : "were lost";
    }

    private static String packet(Move move) {
        String packet = "The packet of tick " + move.sentTick() + ", with move " + move.seq() + ", ";
        JsonNode arrived = move.fact().key("arrivedTick");
        if (move.wasLost()) {
            return packet + "was lost"
                    + (arrived.isNumber() ? "; a repeat arrived too late, on tick " + Values.text(arrived) : "") + ".";
        }
        return packet
                + (arrived.isNumber()
                        ? "took " + Values.count(Values.whole(arrived, 0) - move.sentTick(), "tick") + " and arrived"
                        : "was still on its way")
                + " when the server had stopped waiting for it.";
    }

    private static String standIn(Move move, History history) {
        if (followsSilence(move)) {
            return "the last input that it had heard";
        }
        return copied(move, history)
                // Another game's server may guess before the next move has come.
                .filter(later -> !move.fact().field("ranTick").isNumber()
                        || Values.whole(later.fact().key("arrivedTick"), move.ranTick()) <= move.ranTick())
                .map(later -> "move " + later.seq() + "'s input")
                .orElse("another input");
    }

    /** How the server's input differed from the player's; presses come first, as they matter most. */
    private static List<String> guessedWrong(Move move, History history) {
        JsonNode made = move.fact().field("input");
        JsonNode ran = move.fact().field("serverInput");
        List<String> wrong = new ArrayList<>(wrongPresses(move, history));
        for (String key : history.values().differingKeys(made, ran)) {
            if (!isWords(made.get(key))) {
                wrong.add(key + " " + Values.text(ran.get(key)) + " instead of " + Values.text(made.get(key)));
            }
        }
        return wrong.subList(0, Math.min(wrong.size(), MAX_LISTED));
    }

    private static List<String> wrongPresses(Move move, History history) {
        JsonNode made = move.fact().field("input");
        JsonNode ran = move.fact().field("serverInput");
        if (!made.isObject() || !ran.isObject()) {
            return List.of();
        }
        return Stream.concat(
                        onlyIn(made, ran).stream()
                                .filter(what -> !isStatus(what, move, history))
                                .map(what -> "without " + what),
                        onlyIn(ran, made).stream().map(what -> "with " + what))
                .distinct()
                .toList();
    }

    /**
     * A server that leaves out a flag which the move that it copied has too does so on purpose. If the flag was
     * already set, it is no press but a report, such as "cooling down".
     */
    private static boolean isStatus(String what, Move move, History history) {
        Predicate<Move> isFlagged = other -> other.fact()
                .field("input")
                .path("flags")
                .valueStream()
                .anyMatch(flag -> Values.text(flag).equals(what));
        Move before = history.before(move);
        return before != null
                && isFlagged.test(before)
                && copied(move, history).filter(isFlagged).isPresent();
    }

    /** The move whose input the server took for this one. */
    private static Optional<Move> copied(Move move, History history) {
        return (followsSilence(move) ? history.movesBackFrom(move.tick()) : history.from(move))
                .filter(other -> !other.wasFilledIn())
                .findFirst();
    }

    private static boolean followsSilence(Move move) {
        return Values.text(move.fact().field("coveredBy")).equals("silence");
    }

    private static List<String> onlyIn(JsonNode input, JsonNode other) {
        List<String> found = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : input.properties()) {
            JsonNode counterpart = other.path(entry.getKey());
            if (isWords(entry.getValue())) {
                Set<JsonNode> shared = counterpart.valueStream().collect(Collectors.toSet());
                entry.getValue()
                        .valueStream()
                        .filter(word -> !shared.contains(word))
                        .forEach(word -> found.add(Values.text(word)));
            } else if (counterpart.isMissingNode()) {
                found.add(entry.getKey() + " " + Values.text(entry.getValue()));
            }
        }
        return found;
    }

    private static boolean isWords(JsonNode value) {
        return value.isArray() && value.valueStream().allMatch(JsonNode::isString);
    }
}
