package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/** Describes the values at each path, for a {@link ChunkSummary}. What would take much room becomes "anything". */
final class Summariser {
    private static final int MAX_FIELDS = 500;
    private static final int MAX_VALUES = 32;
    private static final int MAX_TEXT = 100;

    private final List<Column> columns;
    private final List<String> texts;
    private int fieldsLeft = MAX_FIELDS;

    Summariser(List<Column> columns, List<String> texts) {
        this.columns = columns;
        this.texts = texts;
    }

    ObjectNode describe(Field field) {
        ObjectNode summary = RecordJson.MAPPER.createObjectNode();
        boolean fits = field.children.size() <= fieldsLeft
                && field.otherValues.size() <= MAX_VALUES
                && field.children.keySet().stream().allMatch(key -> key.length() <= MAX_TEXT);
        if (!fits) {
            return summary.put(ChunkSummary.ANYTHING, true);
        }
        fieldsLeft -= field.children.size();
        field.otherValues.forEach(value -> addValue(summary, value));
        field.columns.values().forEach(column -> addColumn(summary, columns.get(column)));
        field.children.forEach(
                (key, child) -> summary.withObjectProperty(ChunkSummary.KEYS).set(key, describe(child)));
        return summary;
    }

    private void addColumn(ObjectNode summary, Column column) {
        long[] distinct = new long[MAX_VALUES + 1];
        int count = collectDistinct(column, distinct);
        if (count <= MAX_VALUES) {
            for (int i = 0; i < count; i++) {
                addValue(summary, column.kind.value(distinct[i], texts));
            }
        } else if (column.kind.isText()) {
            summary.put(ChunkSummary.ANYTHING, true);
        } else {
            addRange(summary, column);
        }
    }

    private static int collectDistinct(Column column, long[] distinct) {
        int count = 0;
        for (int i = 0; i < column.size() && count < distinct.length; i++) {
            long cell = column.get(i);
            if (i == 0 || cell != column.get(i - 1)) {
                int at = 0;
                while (at < count && distinct[at] != cell) {
                    at++;
                }
                distinct[at] = cell;
                count = Math.max(count, at + 1);
            }
        }
        return count;
    }

    private static void addValue(ObjectNode summary, JsonNode value) {
        // A big decimal would come back from JSON as a double.
        if (value.isBigDecimal()
                || value.isBigInteger()
                || (value.isString() && value.stringValue().length() > MAX_TEXT)) {
            summary.put(ChunkSummary.ANYTHING, true);
        } else {
            summary.withArrayProperty(ChunkSummary.VALUES).add(value);
        }
    }

    private void addRange(ObjectNode summary, Column column) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < column.size(); i++) {
            long rank = rank(column.kind, column.get(i));
            min = Math.min(min, rank);
            max = Math.max(max, rank);
        }
        ArrayNode range = summary.arrayNode()
                .add(column.kind.value(rank(column.kind, min), texts))
                .add(column.kind.value(rank(column.kind, max), texts));
        if (range.valueStream().anyMatch(end -> ((NumericNode) end).isNaN())) {
            summary.put(ChunkSummary.ANYTHING, true);
        } else {
            summary.withArrayProperty(ChunkSummary.RANGES).add(range);
        }
    }

    /** Makes cells sort as their numbers do, with NaN at the ends. It is its own inverse. */
    private static long rank(Kind kind, long cell) {
        long magnitude = kind == Kind.FLOAT32 ? Integer.MAX_VALUE : Long.MAX_VALUE;
        return kind == Kind.INT64 ? cell : cell ^ ((cell >> 63) & magnitude);
    }
}
