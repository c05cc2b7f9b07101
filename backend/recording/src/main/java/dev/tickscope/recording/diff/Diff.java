package dev.tickscope.recording.diff;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.read.Recording;
import org.jspecify.annotations.Nullable;

/**
 * How two recordings compare. Only their records count, and not their headers.
 *
 * @param first null when they are equal
 */
public record Diff(boolean equal, @Nullable Difference first, DiffSummary summary) {
    /** Far past any session, and far from overflowing a tick. */
    private static final long MAX_OFFSET = 1L << 53;

    /** With an offset, only the ticks that both have are compared. */
    public static Diff of(Recording left, Recording right, DiffOptions asked) {
        DiffOptions options = asked.offset() == 0 ? asked : overlap(left, right, asked);
        Difference first = FirstDifference.between(left, right, options).orElse(null);
        return new Diff(
                first == null,
                first,
                DiffSummary.of(new Outcomes(left, options, 0), new Outcomes(right, options, options.offset())));
    }

    private static DiffOptions overlap(Recording left, Recording right, DiffOptions options) {
        long offset = options.offset();
        if (offset < -MAX_OFFSET || offset > MAX_OFFSET) {
            throw new InvalidInputException("offset is " + offset + "; the limit is " + MAX_OFFSET + " either way");
        }
        long first = Math.max(left.firstTick().orElse(0), right.firstTick().orElse(0) - offset);
        long last = Math.min(left.lastTick().orElse(0), right.lastTick().orElse(0) - offset);
        if (Math.max(first, options.from()) > Math.min(last, options.to())) {
            throw new InvalidInputException("with an offset of " + offset + ", the two have no tick in common");
        }
        return options.within(first, last);
    }
}
