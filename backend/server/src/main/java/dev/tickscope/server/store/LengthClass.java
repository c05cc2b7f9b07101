package dev.tickscope.server.store;

/**
 * Sorts tick intervals by their length, in powers of 16. Within a class, the intervals that reach a tick all begin
 * shortly before it, so an ordinary index on the first tick finds them, however many others there are.
 */
final class LengthClass {
    /** The last class has no bound, and holds what is still open. */
    static final int COUNT = 15;

    private LengthClass() {}

    static int of(long first, long last) {
        int lengthClass = 0;
        while (first < earliestReaching(last, lengthClass)) {
            lengthClass++;
        }
        return lengthClass;
    }

    /** No interval of this class begins before the answer and reaches {@code tick}. */
    static long earliestReaching(long tick, int lengthClass) {
        if (lengthClass == COUNT - 1) {
            return Long.MIN_VALUE;
        }
        long longest = 256L << (4 * lengthClass);
        return tick < Long.MIN_VALUE + longest ? Long.MIN_VALUE : tick - longest;
    }
}
