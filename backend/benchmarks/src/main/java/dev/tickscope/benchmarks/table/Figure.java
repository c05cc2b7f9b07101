package dev.tickscope.benchmarks.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/**
 * One line of the table.
 *
 * @param note what a reader needs beside it, or nothing
 */
public record Figure(
        String what, String measured, String beside, double ratio, String target, boolean met, String note) {
    public static Figure atLeast(double least, String what, String measured, String beside, double ratio) {
        return new Figure(what, measured, beside, ratio, number(least) + "× or more", ratio >= least, "");
    }

    public static Figure atMost(double most, String what, String measured, String beside, double ratio) {
        return new Figure(what, measured, beside, ratio, "at most " + number(most) + "×", ratio <= most, "");
    }

    /** With another way to meet the target. */
    public Figure or(String condition, boolean holds) {
        return new Figure(what, measured, beside, ratio, target + ", or " + condition, met || holds, note);
    }

    /** With a further condition of the target. */
    public Figure and(String condition, boolean holds) {
        return new Figure(what, measured, beside, ratio, target + ", and " + condition, met && holds, note);
    }

    public Figure noting(String text) {
        return new Figure(what, measured, beside, ratio, target, met, text);
    }

    /** To three significant digits. */
    public static String number(double value) {
        var format = NumberFormat.getInstance(Locale.US);
        format.setMaximumFractionDigits(Integer.MAX_VALUE);
        return Double.isFinite(value) ? format.format(new BigDecimal(value).round(new MathContext(3))) : "none";
    }

    public static String count(long value) {
        return String.format(Locale.US, "%,d", value);
    }

    public static String time(double seconds) {
        return seconds < 1 ? number(seconds * 1000) + " ms" : number(seconds) + " s";
    }

    public static String megabytes(double bytes) {
        return number(bytes / 1e6) + " MB";
    }

    public static String rate(double perSecond) {
        return number(perSecond) + "/s";
    }
}
