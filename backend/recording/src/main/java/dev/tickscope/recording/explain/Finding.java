package dev.tickscope.recording.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cause, at the move on which it first made the two sides disagree.
 *
 * @param sentence without its full stop
 * @param doubt why the cause is not certain, as the end of a sentence
 */
record Finding(
        Cause cause,
        Comparison at,
        String sentence,
        List<Explanation.EvidenceLink> evidence,
        @Nullable String doubt) {
    static Finding unknown(Comparison at, String missing) {
        return new Finding(Cause.UNKNOWN, at, "The two sides disagreed on move " + at.move.seq(), List.of(), missing);
    }

    /** An earlier doubt stands. */
    Finding doubted(@Nullable String reason) {
        return doubt == null ? new Finding(cause, at, sentence, evidence, reason) : this;
    }
}
