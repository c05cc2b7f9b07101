package dev.tickscope.server.series;

import org.jspecify.annotations.Nullable;

/**
 * The records of {@code step} ticks from {@code tick} on.
 *
 * @param count how many values they have; without any, the others are null
 * @param last the last record's value, which is null when it has none, as after a removal
 */
record Bucket(
        long tick,
        long count,
        @Nullable Double min,
        @Nullable Double max,
        @Nullable Double last) {

    static Bucket empty(long tick) {
        return new Bucket(tick, 0, null, null, null);
    }

    /** With one more record. */
    Bucket plus(double[] values) {
        Bucket bucket = new Bucket(tick, count, min, max, null);
        for (double value : values) {
            bucket = bucket.plus(value);
        }
        return bucket;
    }

    private Bucket plus(double value) {
        return new Bucket(
                tick,
                count + 1,
                min == null ? value : Math.min(min, value),
                max == null ? value : Math.max(max, value),
                value);
    }
}
