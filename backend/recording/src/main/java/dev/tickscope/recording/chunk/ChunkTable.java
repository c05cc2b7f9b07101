package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A chunk read by column, for passes that want a few values of millions of rows. Only the columns that are asked for
 * are unpacked. Rows are numbered group by group, and completions are not merged. A value is named by a JSON pointer,
 * such as {@code /position/0}.
 */
public final class ChunkTable {
    private record Moment(Series series, long tick) {}

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final ChunkHeader header;
    private final Body body;
    private final Directory directory;
    private final Column groups;
    private final Column ticks;
    private final int[] order;
    private final List<CellMap> maps;
    private final Map<Moment, Integer> counts = new HashMap<>();
    private int @Nullable [] indices;

    /** @throws DamagedChunkException here or when a damaged column is first read */
    public ChunkTable(byte[] chunk) {
        body = new Body(chunk);
        header = body.header;
        directory = body.directory;
        groups = body.groups;
        ticks = body.ticks;
        order = body.order;
        maps = directory.layouts().stream().map(CellMap::new).toList();
    }

    public RecordType type() {
        return header.type();
    }

    public int size() {
        return order.length;
    }

    public long tick(int row) {
        return ticks.get(order[row]);
    }

    /** The row's place among all of the chunk's, as they were written. */
    public int written(int row) {
        return order[row];
    }

    /** The rows of one group follow each other as they were written, and share one instance. */
    public Series series(int row) {
        return group(row).series();
    }

    /** The first row after this one's group. */
    public int endOfGroup(int row) {
        int end = row + 1;
        while (end < size() && groups.get(order[end]) == groups.get(order[row])) {
            end++;
        }
        return end;
    }

    /** Of the group's rows from this one on, the last written on the highest tick up to {@code limit}, or else -1. */
    public int latestInGroup(int first, long limit) {
        int latest = -1;
        for (int row = first, end = endOfGroup(first); row < end; row++) {
            if (tick(row) <= limit && (latest < 0 || tick(row) >= tick(latest))) {
                latest = row;
            }
        }
        return latest;
    }

    public boolean isCompletion(int row) {
        return group(row).completion();
    }

    public boolean hasCompletions() {
        return directory.groups().stream().anyMatch(Directory.Group::completion);
    }

    /** The row's place, as written, among this chunk's records of its tick, peer and entity. */
    public int index(int row) {
        return indices()[order[row]];
    }

    /** How many records of that tick, peer and entity this chunk has. */
    public int count(Series series, long tick) {
        indices();
        return counts.getOrDefault(new Moment(series, tick), 0);
    }

    /** Whether a row has something other than null there. */
    public IntPredicate has(String pointer) {
        JsonNode[] parts = parts(pointer);
        return row -> !parts[layout(row)].isMissingNode() && !parts[layout(row)].isNull();
    }

    public IntPredicate isTrue(String pointer) {
        CellMap.@Nullable Cell[] cells = cells(pointer);
        return row -> {
            CellMap.Cell cell = cells[layout(row)];
            return cell != null && kind(cell) == Kind.BOOLEAN && bits(row, cell) != 0;
        };
    }

    /** NaN where a row has no number there. */
    public IntToDoubleFunction numbers(String pointer) {
        CellMap.@Nullable Cell[] cells = cells(pointer);
        return row -> {
            CellMap.Cell cell = cells[layout(row)];
            return cell == null ? Double.NaN : number(row, cell);
        };
    }

    /** Null where a row has neither text nor a number there. */
    public IntFunction<@Nullable String> texts(String pointer) {
        CellMap.@Nullable Cell[] cells = cells(pointer);
        return row -> {
            CellMap.Cell cell = cells[layout(row)];
            if (cell == null || kind(cell) == Kind.BOOLEAN) {
                return null;
            }
            return kind(cell).isText()
                    ? directory.texts().get((int) bits(row, cell))
                    : value(row, cell).asString();
        };
    }

    /** Each row's record, with only what lies along these keys. A list on the way is kept whole. */
    public IntFunction<ObjectNode> along(List<String> keys) {
        List<JsonNode> pruned = maps.stream().map(map -> prune(map.json, keys)).toList();
        return row -> (ObjectNode) build(pruned.get(layout(row)), row);
    }

    private static JsonNode prune(JsonNode layout, List<String> keys) {
        if (keys.isEmpty() || !layout.isObject()) {
            return layout;
        }
        JsonNode child = layout.get(keys.get(0));
        ObjectNode kept = NODES.objectNode();
        return child == null ? kept : kept.set(keys.get(0), prune(child, keys.subList(1, keys.size())));
    }

    private JsonNode build(JsonNode part, int row) {
        if (part.isObject()) {
            ObjectNode object = NODES.objectNode();
            part.properties().forEach(entry -> object.set(entry.getKey(), build(entry.getValue(), row)));
            return object;
        }
        if (part.isArray()) {
            ArrayNode list = NODES.arrayNode(part.size());
            part.forEach(element -> list.add(build(element, row)));
            return list;
        }
        if (part.isString()) {
            return rowKey(part.stringValue(), row);
        }
        return part.isNull() ? part : value(row, maps.get(layout(row)).cell(part));
    }

    private JsonNode rowKey(String key, int row) {
        String entity = series(row).entity();
        return switch (key) {
            case "type" -> NODES.stringNode(type().jsonName());
            case "tick" -> RecordJson.integer(tick(row));
            case "peer" -> NODES.stringNode(series(row).peer());
            default -> entity == null ? NODES.nullNode() : NODES.stringNode(entity);
        };
    }

    private JsonNode[] parts(String pointer) {
        JsonPointer path = JsonPointer.compile(pointer);
        return maps.stream().map(map -> map.json.at(path)).toArray(JsonNode[]::new);
    }

    private CellMap.@Nullable Cell[] cells(String pointer) {
        JsonNode[] parts = parts(pointer);
        CellMap.@Nullable Cell[] cells = new CellMap.Cell[parts.length];
        for (int i = 0; i < parts.length; i++) {
            cells[i] = parts[i].isInt() ? maps.get(i).cell(parts[i]) : null;
        }
        return cells;
    }

    private double number(int row, CellMap.Cell cell) {
        return switch (kind(cell)) {
            case INT64 -> (double) bits(row, cell);
            case FLOAT32 -> Float.intBitsToFloat((int) bits(row, cell));
            case FLOAT64 -> Double.longBitsToDouble(bits(row, cell));
            case BIG_INTEGER, BIG_DECIMAL -> RecordJson.meaning(value(row, cell));
            case BOOLEAN, TEXT -> Double.NaN;
        };
    }

    private JsonNode value(int row, CellMap.Cell cell) {
        return kind(cell).value(bits(row, cell), directory.texts());
    }

    private Kind kind(CellMap.Cell cell) {
        return body.kind(cell.column());
    }

    private long bits(int row, CellMap.Cell cell) {
        return body.column(cell.column()).get(body.presence(cell.column()).cell(row, cell.earlier()));
    }

    private int[] indices() {
        if (indices == null) {
            int[] counted = new int[size()];
            Arrays.setAll(counted, written -> {
                Directory.Group group = directory.groups().get((int) groups.get(written));
                var moment = new Moment(group.series(), ticks.get(written));
                return counts.merge(moment, group.completion() ? 0 : 1, Integer::sum) - 1;
            });
            indices = counted;
        }
        return indices;
    }

    private int layout(int row) {
        return body.layouts[row];
    }

    private Directory.Group group(int row) {
        return directory.groups().get((int) groups.get(order[row]));
    }
}
