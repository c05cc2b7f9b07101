package dev.tickscope.recording.findings;

import java.math.BigDecimal;
import java.math.MathContext;

/** A session's tick rate, units and up axis, as its header gives them. Thresholds are stated in cm and seconds. */
public record Scale(double tickRate, String units, String up) {
    private static final double CM_PER_INCH = 2.54;
    private static final MathContext DIGITS = new MathContext(3);

    /** That many centimetres, in the session's units. */
    double cm(double centimetres) {
        return switch (units) {
            case "m" -> centimetres / 100;
            case "in" -> centimetres / CM_PER_INCH;
            default -> centimetres;
        };
    }

    long ticks(double seconds) {
        return (long) Math.ceil(seconds * tickRate);
    }

    double seconds(long from, long to) {
        return ((double) to - (double) from) / tickRate;
    }

    /** With the axes swapped so that Z is up. */
    Point upright(Point point) {
        return up.equals("y") ? new Point(point.x(), point.z(), point.y()) : point;
    }

    String length(double value) {
        return rounded(value) + " " + units;
    }

    static String rounded(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
    }
}
