package dev.tickscope.recording.diff;

import dev.tickscope.recording.RecordJson;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Where two values first differ. The path is in the words of a query, such as {@code hits.0.location.z}. */
record Mismatch(String path, JsonNode left, JsonNode right) {
    private static final List<String> AXES = List.of("x", "y", "z");

    /** Null when they are the same, given the leeway. Key order and the types of numbers do not count. */
    static @Nullable Mismatch find(JsonNode left, JsonNode right, Leeway leeway, double inherited) {
        if (leeway.isIgnored()) {
            return null;
        }
        double tolerance = leeway.tolerance(inherited);
        if (isObject(left, right, leeway) && isObject(right, left, leeway)) {
            return inObjects(left, right, leeway, tolerance);
        }
        if (left.isArray() && right.isArray()) {
            return inLists(left, right, leeway, tolerance);
        }
        boolean same = (left.isNumber() && right.isNumber()) ? near(left, right, tolerance) : left.equals(right);
        return same ? null : new Mismatch("", left, right);
    }

    /** An object that is absent on one side may hold only what is ignored on the other. */
    private static boolean isObject(JsonNode value, JsonNode other, Leeway leeway) {
        return value.isObject() || (value.isMissingNode() && other.isObject() && leeway.saysMoreBelow());
    }

    private static @Nullable Mismatch inObjects(JsonNode left, JsonNode right, Leeway leeway, double tolerance) {
        int shared = 0;
        for (Map.Entry<String, JsonNode> entry : left.properties()) {
            JsonNode other = right.path(entry.getKey());
            shared += other.isMissingNode() ? 0 : 1;
            Mismatch found = find(entry.getValue(), other, leeway.child(entry.getKey()), tolerance);
            if (found != null) {
                return found.under(entry.getKey());
            }
        }
        for (String key : shared == right.size() ? List.<String>of() : right.propertyNames()) {
            Mismatch found = left.has(key) ? null : find(left.path(key), right.path(key), leeway.child(key), tolerance);
            if (found != null) {
                return found.under(key);
            }
        }
        return null;
    }

    private static @Nullable Mismatch inLists(JsonNode left, JsonNode right, Leeway leeway, double tolerance) {
        int size = Math.max(left.size(), right.size());

        for (int index = 0; index < size; index++) {
            String step = step(left.size() == size ? left : right, index);
            Mismatch found = find(left.path(index), right.path(index), leeway.element(step), tolerance);
            if (found != null) {
                return found.under(step);
            }
        }
        return null;
    }

    /** What a path calls an element. */
    static String step(JsonNode list, int index) {
        return list.size() == AXES.size() && list.path(0).isNumber() ? AXES.get(index) : Integer.toString(index);
    }

    private static boolean near(JsonNode left, JsonNode right, double tolerance) {
        if (left.equals(right) || (left.isFloat() != right.isFloat() && sameFraction(left, right))) {
            return true;
        }
        BigDecimal one = exact(left);
        BigDecimal other = exact(right);
        if (one == null || other == null) {
            return Double.compare(RecordJson.meaning(left), RecordJson.meaning(right)) == 0;
        }
        // In decimal, so that 1.1 and 1.0 are within 0.1. Rounding keeps 1e999999 from costing a million digits.
        return one.compareTo(other) == 0
                || (tolerance > 0
                        && one.subtract(other, MathContext.DECIMAL128).abs().doubleValue() <= tolerance);
    }

    /** The common case of a 32-bit value beside what reading its text gave. */
    private static boolean sameFraction(JsonNode left, JsonNode right) {
        return (left.isDouble() || right.isDouble()) && RecordJson.meaning(left) == RecordJson.meaning(right);
    }

    /** What the number means; null if it is not finite. */
    static @Nullable BigDecimal exact(JsonNode number) {
        if (!number.isFloat() && !number.isDouble()) {
            return number.decimalValue();
        }
        double value = RecordJson.meaning(number);
        return Double.isFinite(value) ? new BigDecimal(RecordJson.shortest(value)) : null;
    }

    Mismatch under(String key) {
        return new Mismatch(path.isEmpty() ? key : key + "." + path, left, right);
    }
}
