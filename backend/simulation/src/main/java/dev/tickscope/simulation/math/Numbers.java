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
        double thousandths = value * 1000;
        double rounded = Math.rint(thousandths);
        // Away from a tie, the product's own rounding cannot change the result.
        if (Math.abs(thousandths) < 1e9 && Math.abs(thousandths - rounded) < 0.499) {
            return ofThousandths((long) rounded);
        }
        return new BigDecimal(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String ofThousandths(long thousandths) {
        long digits = thousandths;
        int decimals = 3;
        for (; decimals > 0 && digits % 10 == 0; decimals--) {
            digits /= 10;
        }
        return BigDecimal.valueOf(digits, decimals).toPlainString();
    }
}
