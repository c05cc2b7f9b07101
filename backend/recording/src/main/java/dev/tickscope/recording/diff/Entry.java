package dev.tickscope.recording.diff;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One side's record, with the rows that it was put together from. Its ticks are the left recording's. */
final class Entry {
    private final List<Row> rows = new ArrayList<>(1);
    private final ObjectNode record;
    private final long offset;

    Entry(Row first, long offset) {
        this.offset = offset;
        rows.add(first);
        record = tree(first);
    }

    /** The rows of one tick and type as records, by peer and entity. */
    static Map<Series, List<Entry>> group(List<Row> rows, long offset) {
        List<Entry> entries = new ArrayList<>();
        Map<List<String>, Entry> byId = new HashMap<>();
        for (Row row : rows) {
            var entry = new Entry(row, offset);
            String id = row.hasId() ? Records.id(entry.record) : null;
            Entry first = id == null ? null : byId.putIfAbsent(List.of(row.peer(), id), entry);
            if (first != null) {
                first.rows.add(row);
                Completions.merge(first.record, entry.record);
            } else if (!row.completion()) {
                entries.add(entry);
            }
        }
        Map<Series, List<Entry>> groups = new LinkedHashMap<>();
        entries.forEach(
                entry -> groups.computeIfAbsent(new Series(entry.peer(), entry.entity()), key -> new ArrayList<>())
                        .add(entry));
        return groups;
    }

    ObjectNode record() {
        return record;
    }

    long tick() {
        return rows.get(0).tick() - offset;
    }

    String peer() {
        return rows.get(0).peer();
    }

    @Nullable
    String entity() {
        return Records.entity(record);
    }

    /** The ticks on which something of it became known. */
    LongStream news() {
        return rows.stream().mapToLong(this::knownAt);
    }

    /** As it stood when this tick had been recorded. */
    ObjectNode asOf(long tick) {
        ObjectNode known = tree(rows.get(0));
        rows.stream().skip(1).filter(row -> knownAt(row) <= tick).forEach(row -> Completions.merge(known, tree(row)));
        return known;
    }

    private long knownAt(Row row) {
        return Math.max(row.tick(), row.knownAt()) - offset;
    }

    private ObjectNode tree(Row row) {
        ObjectNode tree = row.record();
        if (offset != 0) {
            shift(tree);
            if (tree.get("fields") instanceof ObjectNode fields) {
                shift(fields);
            }
        }
        return tree;
    }

    private void shift(ObjectNode object) {
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            if (entry.getKey().endsWith("Tick") && entry.getValue().canConvertToLong()) {
                entry.setValue(RecordJson.integer(entry.getValue().longValue() - offset));
            }
        }
    }
}
