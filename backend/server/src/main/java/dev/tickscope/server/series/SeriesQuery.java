package dev.tickscope.server.series;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.query.FieldPath;
import dev.tickscope.recording.query.RecordQuery;
import java.util.Set;

/**
 * Which number is wanted, of which records, and how finely.
 *
 * @param peers every peer when it is empty
 * @param step the ticks of one bucket; the first begins at the records' {@code from}
 * @param sumOver how many ticks' values are added up, to make each value
 */
record SeriesQuery(RecordQuery records, Set<String> peers, FieldPath path, long step, Measure measure, int sumOver) {
    static final int MAX_BUCKETS = 10_000;
    static final int MAX_SUM_OVER = 1_000;
    /** Keeps every tick and length exact, here and in a browser's numbers. */
    static final long MAX_TICK = 1L << 53;

    SeriesQuery {
        requireWithin("from", records.from(), -MAX_TICK, MAX_TICK);
        requireWithin("to", records.to(), -MAX_TICK, MAX_TICK);
        if (records.from() > records.to()) {
            throw new InvalidInputException("from is " + records.from() + ", which is after to, " + records.to());
        }
        requireWithin("step", step, 1, MAX_TICK);
        requireWithin("sumOver", sumOver, 1, MAX_SUM_OVER);
        long least = stepFor(records.from(), records.to(), MAX_BUCKETS);
        if (step < least) {
            throw new InvalidInputException("step is " + step + ", which makes more than " + MAX_BUCKETS
                    + " buckets; it must be at least " + least + " for these ticks");
        }
    }

    /** The smallest step that makes no more than that many buckets. */
    static long stepFor(long from, long to, int buckets) {
        return Math.max(0, to - from) / buckets + 1;
    }

    private static void requireWithin(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new InvalidInputException(name + " is " + value + "; it must be from " + least + " to " + most);
        }
    }
}
