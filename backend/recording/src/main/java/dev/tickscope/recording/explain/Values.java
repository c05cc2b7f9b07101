package dev.tickscope.recording.explain;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Compares and words recorded values, in one recording's unit of length. */
final class Values {
    private static final double NOISE_CM = 0.01;

    /** A few units in the last place of a 32-bit float. */
    private static final double ROUNDING = 5e-7;

    private static final double NUMBER_NOISE = 1e-4;
    private static final int MAX_TEXT = 200;

    private final String unit;
    private final double unitsPerCentimetre;

    Values(String unit) {
        this.unit = unit;
        this.unitsPerCentimetre = switch (unit) {
            case "m" -> 0.01;
            case "in" -> 1 / 2.54;
            default -> 1;
        };
    }

    double centimetres(double length) {
        return length * unitsPerCentimetre;
    }

    /** The distance from this point within which another is the same point. */
    double noiseAt(JsonNode point) {
        return Math.max(centimetres(NOISE_CM), ROUNDING * Vector.of(point).length());
    }

    boolean differ(JsonNode one, JsonNode other) {
        if (one.equals(other)) {
            return false;
        }
        if (one.isNumber() && other.isNumber()) {
            return Math.abs(real(one) - real(other)) > NUMBER_NOISE;
        }
        if (Vector.isOne(one) && Vector.isOne(other)) {
            return Vector.between(one, other).length() > noiseAt(one);
        }
        if (one.isArray() && other.isArray() && one.size() == other.size()) {
            return IntStream.range(0, one.size()).anyMatch(i -> differ(one.get(i), other.get(i)));
        }
        return !one.isObject()
                || !other.isObject()
                || !differingKeys(one, other).isEmpty();
    }

    /** Of the keys that both have, in the first one's order. */
    List<String> differingKeys(JsonNode one, JsonNode other) {
        List<String> keys = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : one.properties()) {
            JsonNode counterpart = other.get(entry.getKey());
            if (counterpart != null && differ(entry.getValue(), counterpart)) {
                keys.add(entry.getKey());
            }
        }
        return keys;
    }

    String length(double length) {
        return number(length, unit.equals("m") ? 4 : length < 1 ? 2 : 1) + " " + unit;
    }

    static long whole(JsonNode value, long otherwise) {
        return value.canConvertToLong() ? value.longValue() : otherwise;
    }

    /** Zero for what is not a number. */
    static double real(JsonNode value) {
        return value.isNumber() ? value.numberValue().doubleValue() : 0;
    }

    /** For a sentence; empty when there is no value. */
    static String text(JsonNode value) {
        if (value.isMissingNode() || value.isNull()) {
            return "";
        }
        if (value.isFloatingPointNumber()) {
            return number(real(value), 2);
        }
        String text = value.isArray()
                ? value.valueStream().map(Values::text).collect(Collectors.joining(", ", "(", ")"))
                : value.isObject() ? value.toString() : value.asString();
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text;
    }

    static String moves(long first, long last) {
        return first == last ? "move " + first : "moves " + first + " to " + last;
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The same on every JDK and in every locale. */
    private static String number(double value, int decimals) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }
}
