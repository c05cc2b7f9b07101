package dev.tickscope.simulation.cover.find;

import java.util.function.DoublePredicate;

/** Finds how far along a wall something stays true. */
final class Edge {
    /** A crack that is narrower is always passed over, and one twice as wide never. */
    private static final double STRIDE = 8;

    private static final int HALVINGS = 13;
    private static final double STEPS_IN_A_CENTIMETRE = 100;

    private Edge() {}

    /** The last place on the way to {@code limit} where it holds, to a tenth of a millimetre. */
    static double of(DoublePredicate holds, double start, double limit) {
        int strides = (int) Math.ceil(Math.abs(limit - start) / STRIDE);
        double good = start;
        double bad = start;
        int misses = 0;
        for (int stride = 1; stride <= strides && misses < 2; stride++) {
            double next = stride == strides ? limit : start + Math.copySign(stride * STRIDE, limit - start);
            if (holds.test(next)) {
                good = next;
                misses = 0;
            } else if (misses++ == 0) {
                bad = next;
            }
        }
        for (int halving = 0; misses > 0 && halving < HALVINGS; halving++) {
            double middle = (good + bad) / 2;
            if (holds.test(middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return Math.rint(good * STEPS_IN_A_CENTIMETRE) / STEPS_IN_A_CENTIMETRE;
    }
}
