package dev.tickscope.recording.sweep;

import dev.tickscope.recording.InvalidInputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A setting and the values that a sweep gives it, each as {@code --set} would take it. */
public record Axis(String key, List<String> values) {
    private static final int MAX_VALUES = 32;
    private static final int MAX_LENGTH = 4000;
    private static final String NUMBER = "\\s*(-?\\d{0,18}\\.?\\d{1,18})\\s*";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

    /** Reads {@code KEY=A,B,C}, where {@code FROM..TO:STEP} stands for several values. */
    public static Axis parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new InvalidInputException("an axis is longer than the limit of " + MAX_LENGTH + " characters");
        }
        int equals = text.indexOf('=');
        String key = text.substring(0, Math.max(0, equals)).strip();
        if (key.isEmpty()) {
            throw new InvalidInputException("the axis '" + text + "' must be KEY=VALUES, as in clients.*.loss=0,0.1");
        }
        List<String> values = split(text.substring(equals + 1)).stream()
                .flatMap(value -> expand(key, value))
                .limit(MAX_VALUES + 1)
                .toList();
        if (values.isEmpty() || values.size() > MAX_VALUES) {
            throw new InvalidInputException(key + " must have from 1 to " + MAX_VALUES + " values");
        }
        if (new HashSet<>(values).size() < values.size()) {
            throw new InvalidInputException(key + " has a value twice in " + String.join(", ", values)
                    + "; commas part the values, so write decimals with a point");
        }
        return new Axis(key, values);
    }

    /** A comma within brackets belongs to its value. */
    private static List<String> split(String text) {
        List<String> values = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            depth += next == '[' || next == '{' ? 1 : next == ']' || next == '}' ? -1 : 0;
            if (next == ',' && depth == 0) {
                values.add(text.substring(start, at));
                start = at + 1;
            }
        }
        values.add(text.substring(start));
        return values.stream().map(String::strip).filter(it -> !it.isEmpty()).toList();
    }

    private static Stream<String> expand(String key, String value) {
        Matcher range = RANGE.matcher(value);
        if (!range.matches()) {
            return Stream.of(value);
        }
        BigDecimal from = new BigDecimal(range.group(1));
        BigDecimal to = new BigDecimal(range.group(2));
        BigDecimal step = range.group(3) == null ? BigDecimal.ONE : new BigDecimal(range.group(3));
        if (step.signum() <= 0 || from.compareTo(to) > 0) {
            throw new InvalidInputException(key + ": the range " + value + " must rise, as in 0..200:50");
        }
        return Stream.iterate(from, next -> next.compareTo(to) <= 0, step::add)
                .limit(MAX_VALUES + 1)
                .map(number -> number.stripTrailingZeros().toPlainString());
    }

    String setting(int index) {
        return key + "=" + values.get(index);
    }
}
