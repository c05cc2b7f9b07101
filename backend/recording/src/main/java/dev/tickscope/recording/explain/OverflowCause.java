package dev.tickscope.recording.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A replay that had to guess the input of moves that the client had dropped from a full buffer. */
final class OverflowCause {
    private OverflowCause() {}

    static @Nullable Finding at(Comparison at) {
        Move dropped = at.span().get(0);
        if (at.span().size() == 1 || !dropped.fact().field("server").isObject()) {
            return null;
        }
        return at.history()
                .eventsSince(dropped.tick() + 1, "savedMoveOverflow")
                .findFirst()
                .filter(overflow -> overflow.tick() <= at.move.tick())
                .map(overflow -> explain(at, dropped, overflow))
                .orElse(null);
    }

    private static Finding explain(Comparison at, Move dropped, Fact overflow) {
        String client = at.client.name();
        long since = overflow.tick() - Values.whole(overflow.field("dropped"), 0);
        Move lost = at.history()
                .movesBackFrom(overflow.tick())
                .takeWhile(move -> move.tick() >= since)
                .filter(Move::wasLost)
                .findFirst()
                .orElse(null);
        String sentence = client + " had waited so long for an answer that it dropped its saved moves, so its replay"
                + " guessed the input of "
                + Values.moves(
                        dropped.seq(), at.span().get(at.span().size() - 2).seq());
        Explanation.EvidenceLink full =
                overflow.shows("On tick " + overflow.tick() + ", " + client + "'s buffer of saved moves overflowed.");
        if (lost == null) {
            return new Finding(
                    Cause.LATE,
                    at,
                    sentence,
                    List.of(full),
                    "the records do not say whether answers were late or lost");
        }
        return new Finding(
                Cause.LOST, at, sentence, List.of(lost.fact().shows("Move " + lost.seq() + " was lost."), full), null);
    }
}
