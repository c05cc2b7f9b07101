package dev.tickscope.recording.diff;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;

/**
 * What a diff lets pass.
 *
 * @param tolerances each {@code NUMBER}, for every number, or {@code PATH=NUMBER}, for all at and below that path
 * @param ignored each a path, or {@code type=TYPE} for whole records, or several with commas between them
 * @param offset the left recording's tick t is compared with the right one's t + offset
 * @param from with {@code to}, the left recording's ticks that are compared
 */
public record DiffOptions(List<String> tolerances, List<String> ignored, long offset, long from, long to) {
    public static final DiffOptions EXACT = new DiffOptions(List.of(), List.of(), 0, Long.MIN_VALUE, Long.MAX_VALUE);

    public DiffOptions {
        if (from > to) {
            throw new InvalidInputException("from is " + from + ", which is after to, " + to);
        }
    }

    public DiffOptions within(long first, long last) {
        return new DiffOptions(tolerances, ignored, offset, Math.max(from, first), Math.min(to, last));
    }
}
