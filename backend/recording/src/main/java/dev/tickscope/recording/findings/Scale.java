package dev.tickscope.recording.findings;

import dev.tickscope.recording.Axes;
import java.math.BigDecimal;
import java.math.MathContext;

/** A session's tick rate, units and up axis, as its header gives them. Thresholds are stated in cm and seconds. */
public record Scale(double tickRate, String units, String up) {
    private static final MathContext DIGITS = new MathContext(3);

    /** That many centimetres, in the session's units. */
    double cm(double centimetres) {
        return centimetres / Axes.centimetresIn(units);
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
