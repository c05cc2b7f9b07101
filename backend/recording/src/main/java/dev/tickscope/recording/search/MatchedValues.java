package dev.tickscope.recording.search;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.query.Where;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Says why a record matched, in a few words for a list: {@code error 41.25, cause lost}. */
final class MatchedValues {
    private static final int MAX_TEXT = 120;
    private static final MathContext DIGITS = new MathContext(5);
    /** A match has these already. */
    private static final List<String> KNOWN = List.of("type", "tick", "peer", "entity", "name");

    private MatchedValues() {}

    static String of(List<Where> conditions, IntFunction<ObjectNode> record) {
        Set<String> said = new LinkedHashSet<>();
        for (int i = 0; i < conditions.size(); i++) {
            Where condition = conditions.get(i);
            String path = String.join(".", condition.path().keys());
            List<JsonNode> values = new ArrayList<>();
            condition.path().forEach(record.apply(i), values::add);
            values.stream()
                    .filter(value -> !KNOWN.contains(path) && condition.accepts(value))
                    .findFirst()
                    .ifPresent(value -> said.add(path.replace("fields.", "") + " " + brief(value)));
        }
        return String.join(", ", said);
    }

    private static String brief(JsonNode value) {
        if (value.isFloatingPointNumber() && Double.isFinite(RecordJson.meaning(value))) {
            return BigDecimal.valueOf(RecordJson.meaning(value))
                    .round(DIGITS)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        String text = value.isString() ? value.stringValue() : value.toString();
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "…" : text;
    }
}
