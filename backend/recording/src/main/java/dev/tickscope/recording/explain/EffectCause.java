package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that the server did to the pawn between two of its moves. */
final class EffectCause {
    private EffectCause() {}

    static @Nullable Finding at(Comparison at) {
        Comparison before = at.previous();
        long since = (before == null ? at.span().get(0) : before.move).ranTick();
        for (Fact event : at.history().read(RecordType.EVENT, at.server.peer(), since, at.server.tick())) {
            if (event.name().equals("serverEffect") && isJustBefore(event, at)) {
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
        }
        return null;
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
            default -> "applied " + (effect.isEmpty() ? "an effect" : effect) + " to " + pawn;
        };
    }

    private static String detail(String lead, Fact event, String field) {
        String value = Values.text(event.field(field));
        return value.isEmpty() ? "" : lead + value;
    }
}
