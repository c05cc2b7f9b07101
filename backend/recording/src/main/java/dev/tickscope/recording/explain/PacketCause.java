package dev.tickscope.recording.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A move that the server had to run without, and for which it guessed another input. */
final class PacketCause {
    private static final int MAX_LISTED = 3;

    private PacketCause() {}

    static @Nullable Finding at(Comparison at) {
        return among(at.span(), at);
    }

    /** The moves are earlier than {@code at}, or are its own. */
    static @Nullable Finding among(List<Move> moves, Comparison at) {
        for (Move move : moves) {
            if (!guessedWrong(move, at.values()).isEmpty()) {
                return filledIn(move, at);
            }
        }
        for (Move move : moves) {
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
        String guess = standIn(first, history) + " (" + String.join(", ", guessedWrong(first, at.values())) + ")";
        String moves = missed.size() == 1
                ? "Move " + first.seq()
                : "Moves " + first.seq() + " to "
                        + missed.get(missed.size() - 1).seq();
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
        if (Values.text(move.fact().field("coveredBy")).equals("silence")) {
            return "the last input that it had heard";
        }
        return history.from(move)
                .filter(later -> !later.wasFilledIn())
                .findFirst()
                .map(later -> "move " + later.seq() + "'s input")
                .orElse("another input");
    }

    /** How the server's input differed from the player's; presses come first, as they matter most. */
    private static List<String> guessedWrong(Move move, Values values) {
        JsonNode made = move.fact().field("input");
        JsonNode ran = move.fact().field("serverInput");
        if (!made.isObject() || !ran.isObject()) {
            return List.of();
        }
        List<String> wrong = new ArrayList<>();
        onlyIn(made, ran).forEach(what -> wrong.add("without " + what));
        onlyIn(ran, made).forEach(what -> wrong.add("with " + what));
        for (String key : values.differingKeys(made, ran)) {
            if (!isWords(made.get(key))) {
                wrong.add(key + " " + Values.text(ran.get(key)) + " instead of " + Values.text(made.get(key)));
            }
        }
        return wrong.subList(0, Math.min(wrong.size(), MAX_LISTED));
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
