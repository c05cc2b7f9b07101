package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/** Describes the values at each path, for a {@link ChunkSummary}. What would take much room becomes "anything". */
final class Summariser {
    private static final int MAX_FIELDS = 500;
    private static final int MAX_VALUES = 32;
    /** Floats that are not directly under {@code fields} are mostly places and directions, which are searched by range and take many digits. */
    private static final int MAX_GEOMETRY_VALUES = 2;

    private static final int MAX_TEXT = 100;

    private final List<Column> columns;
    private final List<String> texts;
    private int fieldsLeft = MAX_FIELDS;

    Summariser(List<Column> columns, List<String> texts) {
        this.columns = columns;
        this.texts = texts;
    }

    ObjectNode describe(Field record) {
        return describe(record, record.children.get("fields"), MAX_GEOMETRY_VALUES);
    }

    private ObjectNode describe(Field field, @Nullable Field ownFields, int maxFloats) {
        ObjectNode summary = RecordJson.MAPPER.createObjectNode();
        boolean fits = field.children.size() <= fieldsLeft
                && field.otherValues.size() <= MAX_VALUES
                && field.children.keySet().stream().allMatch(key -> key.length() <= MAX_TEXT);
        if (!fits) {
            return summary.put(ChunkSummary.ANYTHING, true);
        }
        fieldsLeft -= field.children.size();
        field.otherValues.forEach(value -> addValue(summary, value));
        field.columns.values().forEach(column -> addColumn(summary, columns.get(column), maxFloats));
        int maxOfChildren = field == ownFields ? MAX_VALUES : MAX_GEOMETRY_VALUES;
        field.children.forEach((key, child) ->
                summary.withObjectProperty(ChunkSummary.KEYS).set(key, describe(child, ownFields, maxOfChildren)));
        return summary;
    }

    private void addColumn(ObjectNode summary, Column column, int maxFloats) {
        long[] distinct = new long[(column.kind.isFloat() ? maxFloats : MAX_VALUES) + 1];
        int count = collectDistinct(column, distinct);
        if (count < distinct.length) {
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
            long cell = column.cells[i];
            if (i == 0 || cell != column.cells[i - 1]) {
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
        long magnitude =
                column.kind == Kind.FLOAT32 ? Integer.MAX_VALUE : column.kind == Kind.FLOAT64 ? Long.MAX_VALUE : 0;
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < column.size(); i++) {
            long rank = rank(magnitude, column.cells[i]);
            min = Math.min(min, rank);
            max = Math.max(max, rank);
        }
        ArrayNode range = summary.arrayNode()
                .add(column.kind.value(rank(magnitude, min), texts))
                .add(column.kind.value(rank(magnitude, max), texts));
        if (range.valueStream().anyMatch(end -> ((NumericNode) end).isNaN())) {
            summary.put(ChunkSummary.ANYTHING, true);
        } else {
            summary.withArrayProperty(ChunkSummary.RANGES).add(range);
        }
    }

    /** Makes cells sort as their numbers do, with NaN at the ends. It is its own inverse. */
    private static long rank(long magnitudeBits, long cell) {
        return cell ^ ((cell >> 63) & magnitudeBits);
    }
}
