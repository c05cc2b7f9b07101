package dev.tickscope.recording.expect;

import dev.tickscope.recording.RecordJson;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Says in a few words which values turned up: all of them when they are few, else their range or the first. */
final class SeenValues {
    private static final int LISTED = 6;
    private static final Comparator<JsonNode> BY_SIZE =
            Comparator.comparingDouble(it -> it.numberValue().doubleValue());

    private final Set<JsonNode> first = new LinkedHashSet<>();
    private boolean onlyNumbers = true;
    private @Nullable JsonNode min;
    private @Nullable JsonNode max;

    void add(JsonNode value) {
        if (first.size() <= LISTED) {
            first.add(value);
        }
        onlyNumbers &= value.isNumber();
        if (onlyNumbers) {
            min = min == null ? value : BinaryOperator.minBy(BY_SIZE).apply(min, value);
            max = max == null ? value : BinaryOperator.maxBy(BY_SIZE).apply(max, value);
        }
    }

    /** Goes after the name of a field. */
    String describe() {
        if (min != null && max != null && onlyNumbers && first.size() > LISTED) {
            return "runs from " + text(min) + " to " + text(max);
        }
        String listed = first.stream().limit(LISTED).map(SeenValues::text).collect(Collectors.joining(", "));
        return first.isEmpty() ? "is absent" : "is " + listed + (first.size() > LISTED ? ", ..." : "");
    }

    private static String text(JsonNode value) {
        return value.isObject() ? "an object" : RecordJson.MAPPER.writeValueAsString(value);
    }
}
