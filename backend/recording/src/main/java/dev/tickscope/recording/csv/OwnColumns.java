package dev.tickscope.recording.csv;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.csv.OwnCells.Cell;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/** Which column of our own CSV holds which part of a record, for writing and for reading. */
final class OwnColumns {
    private static final String RECORD = "record.";
    private static final String FIELDS = "fields.";
    static final String TYPE = RECORD + "type";
    /** The recording's header, on one row. */
    static final String SESSION = RECORD + "session";
    /** An object of whatever has no column. */
    private static final String OTHER = RECORD + "other";

    private static final List<String> FIRST = List.of("tick", "entity", "x", "y", "z");
    private static final Set<String> NO_COLUMN = Set.of("tick", "entity", "position", "fields", "session", "other");
    private static final int MAX_EACH = 900;

    private final Set<String> keys = new LinkedHashSet<>(List.of("type"));
    private final Set<String> fields = new LinkedHashSet<>();

    /** Reads only the summaries, so that rows can follow at once. */
    OwnColumns(List<? extends StoredChunk> chunks) {
        for (StoredChunk chunk : chunks) {
            ChunkSummary summary = chunk.summary();
            for (String key : summary.keysUnder()) {
                if (keys.size() < MAX_EACH && !keys.contains(key) && !NO_COLUMN.contains(key) && key.matches("\\w+")) {
                    keys.add(key);
                }
            }
            for (String key : summary.keysUnder("fields")) {
                if (fields.size() < MAX_EACH && !fields.contains(key) && OwnCells.isName(key)) {
                    fields.add(key);
                }
            }
        }
    }

    List<Cell> heading() {
        return Stream.of(
                        FIRST.stream(),
                        keys.stream().map(key -> RECORD + key),
                        fields.stream().map(OwnColumns::fieldColumn),
                        Stream.of(OTHER, SESSION))
                .flatMap(names -> names)
                .map(OwnCells::name)
                .toList();
    }

    private static String fieldColumn(String key) {
        boolean clashes = FIRST.contains(key.toLowerCase(Locale.ROOT))
                || key.startsWith(RECORD)
                || key.startsWith(FIELDS)
                || OwnCells.needsGuard(key);
        return clashes ? FIELDS + key : key;
    }

    /** Takes the record apart. */
    List<Cell> row(ObjectNode record, @Nullable ObjectNode header) {
        List<Cell> cells = new ArrayList<>(FIRST.size() + keys.size() + fields.size() + 2);
        cells.add(cell(record.remove("tick")));
        boolean named = OwnCells.isName(record.path("entity").stringValue(""));
        cells.add(named ? OwnCells.name(record.remove("entity").stringValue()) : Cell.EMPTY);
        JsonNode position = isVector(record.path("position")) ? record.remove("position") : null;
        for (int axis = 0; axis < Role.AXES.size(); axis++) {
            cells.add(position == null ? Cell.EMPTY : cell(position.get(axis)));
        }
        keys.forEach(key -> cells.add(cell(record.remove(key))));
        ObjectNode own = record.get("fields") instanceof ObjectNode object && !object.isEmpty() ? object : null;
        fields.forEach(key -> cells.add(own == null ? Cell.EMPTY : cell(own.remove(key))));
        if (own != null && own.isEmpty()) {
            record.remove("fields");
        }
        cells.add(cell(record.isEmpty() ? null : record));
        cells.add(cell(header));
        return cells;
    }

    private static boolean isVector(JsonNode value) {
        return value.isArray()
                && value.size() == Role.AXES.size()
                && value.valueStream().allMatch(part -> part instanceof NumericNode number && !number.isNaN());
    }

    private static Cell cell(@Nullable JsonNode value) {
        return value == null ? Cell.EMPTY : OwnCells.write(value);
    }

    /** Puts a cell's value back where {@link #row} took it from. */
    static void put(ObjectNode record, String column, @Nullable JsonNode value, Line row) {
        if (value == null || column.equals(SESSION)) {
            return;
        }
        if (column.equals(OTHER)) {
            if (!(value instanceof ObjectNode other)) {
                throw row.wrong("column " + OTHER + " is " + RecordJson.excerpt(value) + "; it must be a JSON object");
            }
            Completions.merge(record, other);
        } else if (column.startsWith(RECORD)) {
            record.set(column.substring(RECORD.length()), value);
        } else {
            ObjectNode fields = record.get("fields") instanceof ObjectNode object ? object : record.putObject("fields");
            fields.set(column.startsWith(FIELDS) ? column.substring(FIELDS.length()) : column, value);
        }
    }
}
