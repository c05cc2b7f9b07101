package dev.tickscope.simulation.math;

import java.math.BigDecimal;
import java.math.RoundingMode;

public final class Numbers {
    private Numbers() {}

    public static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Moves toward a target by no more than {@code maxChange}. */
    public static double approach(double value, double target, double maxChange) {
        return clamp(target, value - maxChange, value + maxChange);
    }

    /** For a sentence: at most three decimals, and the same on every JDK and in every locale. */
    public static String text(double value) {
        return new BigDecimal(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
