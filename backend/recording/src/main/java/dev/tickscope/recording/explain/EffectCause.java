package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Something that the server did to the pawn between two of its moves. */
final class EffectCause {
    private EffectCause() {}

    static @Nullable Finding at(Comparison at) {
        return justBefore(at).findFirst().map(event -> of(event, at)).orElse(null);
    }

    /** Whether the server imposed the special move that only it is doing, which leaves room for no other cause. */
    static boolean forcedTheMove(Comparison at) {
        JsonNode running = at.server.result().path(Comparison.SPECIAL_MOVE);
        return at.newlyDiffering().contains(Comparison.SPECIAL_MOVE)
                && justBefore(at).anyMatch(event -> event.field("move").equals(running));
    }

    /** For a corrected move whose results agree: what the server did in answer to it, such as a death. */
    static @Nullable Finding beforeJudging(Comparison corrected) {
        if (corrected.isWrong() || !Comparison.stateAmong(corrected.differing()).isEmpty()) {
            return null;
        }
        return effectsSince(corrected.server.tick(), corrected)
                .filter(event -> Objects.equals(event.seq(), corrected.move.seq()))
                .findFirst()
                .map(event -> of(event, corrected))
                .orElse(null);
    }

    private static Stream<Fact> justBefore(Comparison at) {
        Comparison before = at.previous();
        long since = (before == null ? at.span().get(0) : before.move).ranTick();
        return effectsSince(since, at).filter(event -> isJustBefore(event, at));
    }

    private static Stream<Fact> effectsSince(long tick, Comparison at) {
        return at.history().read(RecordType.EVENT, at.server.peer(), tick, at.server.tick()).stream()
                .filter(event -> event.name().equals("serverEffect"));
    }

    private static Finding of(Fact event, Comparison at) {
        String did = "the server " + deed(event);
        Long seq = event.seq();
        String when = seq == null ? "Before move " + at.move.seq() : "After move " + seq;
        return new Finding(
                Cause.SERVER_EFFECT,
                at,
                when + " " + did + ", which " + at.client.name() + " could not predict",
                List.of(event.shows("On tick " + event.tick() + " " + did + ".")),
                null);
    }

    private static boolean isJustBefore(Fact event, Comparison at) {
        Long seq = event.seq();
        return seq == null || at.span().stream().anyMatch(move -> move.seq() == seq + 1);
    }

    private static String deed(Fact event) {
        String pawn = Objects.requireNonNullElse(Records.entity(event.record()), "the pawn");
        String effect = Values.text(event.field("effect"));
        return switch (effect) {
            case "push" -> "pushed " + pawn + detail(" with a velocity of ", event, "velocity");
            case "damage" -> "damaged " + pawn + detail(" by ", event, "amount");
            case "request" -> "requested a special move for " + pawn + detail(", ", event, "move");
            case "death" -> "killed " + pawn;
            case "respawn" -> "respawned " + pawn;
            default -> "applied " + (effect.isEmpty() ? "an effect" : effect) + " to " + pawn;
        };
    }

    private static String detail(String lead, Fact event, String field) {
        String value = Values.text(event.field(field));
        return value.isEmpty() ? "" : lead + value;
    }
}
