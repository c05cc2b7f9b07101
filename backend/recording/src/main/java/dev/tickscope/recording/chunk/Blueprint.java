package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** A stored layout, made ready to build the trees of its rows. */
final class Blueprint {
    private interface Part {
        JsonNode build(Row row, int firstCell);
    }

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** The column of each of a row's cells. */
    final int[] columnOfCell;

    private final RecordType type;
    private final List<Column> columns;
    private final List<String> texts;
    private final long[] cells;
    private final boolean hasId;
    private final boolean hasEndTick;
    private final Part root;
    private int parts;

    /** @param cells where the decoder puts the values of all rows, row after row */
    Blueprint(JsonNode layout, RecordType type, List<Column> columns, List<String> texts, long[] cells) {
        require(
                "type".equals(layout.path("type").stringValue(null))
                        && "tick".equals(layout.path("tick").stringValue(null)),
                "a layout lacks its type or tick");
        this.type = type;
        this.columns = columns;
        this.texts = texts;
        this.cells = cells;
        hasId = layout.has("id");
        hasEndTick = layout.has("endTick");
        List<Integer> used = new ArrayList<>();
        root = part(layout, used);
        columnOfCell = used.stream().mapToInt(Integer::intValue).toArray();
    }

    boolean hasId() {
        return hasId;
    }

    boolean mayOutlastItsTick() {
        return hasEndTick || type.lasts();
    }

    int parts() {
        return parts;
    }

    ObjectNode build(Row row, int firstCell) {
        return (ObjectNode) root.build(row, firstCell);
    }

    private Part part(JsonNode layout, List<Integer> used) {
        parts++;
        return switch (layout.getNodeType()) {
            case OBJECT -> object(layout, used);
            case ARRAY -> list(layout, used);
            case STRING -> rowKey(layout.stringValue());
            case NULL -> (row, firstCell) -> layout;
            default -> value(layout, used);
        };
    }

    private Part object(JsonNode layout, List<Integer> used) {
        String[] keys = new String[layout.size()];
        Part[] values = new Part[layout.size()];
        int count = 0;
        for (Map.Entry<String, JsonNode> entry : layout.properties()) {
            keys[count] = entry.getKey();
            values[count++] = part(entry.getValue(), used);
        }
        return (row, firstCell) -> {
            ObjectNode object = NODES.objectNode();
            for (int i = 0; i < keys.length; i++) {
                object.set(keys[i], values[i].build(row, firstCell));
            }
            return object;
        };
    }

    private Part list(JsonNode layout, List<Integer> used) {
        Part[] elements = new Part[layout.size()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = part(layout.get(i), used);
        }
        return (row, firstCell) -> {
            ArrayNode list = NODES.arrayNode(elements.length);
            for (Part element : elements) {
                list.add(element.build(row, firstCell));
            }
            return list;
        };
    }

    private Part rowKey(String key) {
        return switch (key) {
            case "type" -> (row, firstCell) -> StringNode.valueOf(type.jsonName());
            case "tick" -> (row, firstCell) -> RecordJson.integer(row.tick());
            case "peer" -> (row, firstCell) -> StringNode.valueOf(row.peer());
            case "entity" ->
                (row, firstCell) -> row.entity() == null ? NullNode.getInstance() : StringNode.valueOf(row.entity());
            default -> throw new DamagedChunkException("a layout names something that a row does not have");
        };
    }

    private Part value(JsonNode layout, List<Integer> used) {
        int column = layout.isInt() ? layout.intValue() : -1;
        require(column >= 0 && column < columns.size(), "a layout names a column that is not there");
        Kind kind = columns.get(column).kind;
        int cell = used.size();
        used.add(column);
        return (row, firstCell) -> kind.value(cells[firstCell + cell], texts);
    }
}
