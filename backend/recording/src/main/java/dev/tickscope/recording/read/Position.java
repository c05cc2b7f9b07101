package dev.tickscope.recording.read;

import dev.tickscope.recording.RecordType;
import java.util.Comparator;

/**
 * Where a record is in the answer to one query, so that a later read can go on after it.
 *
 * @param index counts the rows of that tick and type
 */
public record Position(long tick, RecordType type, int index) implements Comparable<Position> {
    /** Before every record. */
    public static final Position START = new Position(Long.MIN_VALUE, RecordType.STATE, -1);

    private static final Comparator<Position> ORDER = Comparator.comparingLong(Position::tick)
            .thenComparing(Position::type)
            .thenComparingInt(Position::index);

    @Override
    public int compareTo(Position other) {
        return ORDER.compare(this, other);
    }
}
