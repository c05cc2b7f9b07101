package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Numbers;

/** Curves that are 0 until {@code from} and exactly 1 from {@code to} on. */
final class Curves {
    private Curves() {}

    static double ramp(double value, double from, double to) {
        return Numbers.clamp((value - from) / (to - from), 0, 1);
    }

    static double ease(double value, double from, double to) {
        double ramp = ramp(value, from, to);
        return ramp * ramp * (3 - 2 * ramp);
    }
}
