package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** A stored layout, made ready to build the trees of its rows. */
final class Blueprint {
    private interface Part {
        JsonNode build(Row row, int place);
    }

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final RecordType type;
    private final boolean hasId;
    private final boolean hasEndTick;
    private final Part root;
    private final Part outline;

    /** @param columns unpacks and checks a column */
    Blueprint(JsonNode layout, Body body, IntFunction<Column> columns) {
        require(
                "type".equals(layout.path("type").stringValue(null))
                        && "tick".equals(layout.path("tick").stringValue(null)),
                "a layout lacks its type or tick");
        type = body.header.type();
        hasId = layout.has("id");
        hasEndTick = layout.has("endTick");
        root = part(layout, new Values(body, columns));
        outline = object(outlineOf(layout), new Values(body, columns));
    }

    private static JsonNode outlineOf(JsonNode layout) {
        ObjectNode kept = NODES.objectNode();
        Stream.of("type", "tick", "peer", "id", "endTick")
                .filter(layout::has)
                .forEach(key -> kept.set(key, layout.get(key)));
        return kept;
    }

    boolean hasId() {
        return hasId;
    }

    boolean mayOutlastItsTick() {
        return hasEndTick || type.lasts();
    }

    ObjectNode build(Row row, int place) {
        return (ObjectNode) root.build(row, place);
    }

    ObjectNode outline(Row row, int place) {
        return (ObjectNode) outline.build(row, place);
    }

    private Part part(JsonNode layout, Values used) {
        return switch (layout.getNodeType()) {
            case OBJECT -> object(layout, used);
            case ARRAY -> list(layout, used);
            case STRING -> rowKey(layout.stringValue());
            case NULL -> (row, place) -> layout;
            default -> used.next(layout.intValue());
        };
    }

    private Part object(JsonNode layout, Values used) {
        String[] keys = new String[layout.size()];
        Part[] values = new Part[layout.size()];
        int count = 0;
        for (Map.Entry<String, JsonNode> entry : layout.properties()) {
            keys[count] = entry.getKey();
            values[count++] = part(entry.getValue(), used);
        }
        return (row, place) -> {
            ObjectNode object = NODES.objectNode();
            for (int i = 0; i < keys.length; i++) {
                object.set(keys[i], values[i].build(row, place));
            }
            return object;
        };
    }

    private Part list(JsonNode layout, Values used) {
        Part[] elements = new Part[layout.size()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = part(layout.get(i), used);
        }
        return (row, place) -> {
            ArrayNode list = NODES.arrayNode(elements.length);
            for (Part element : elements) {
                list.add(element.build(row, place));
            }
            return list;
        };
    }

    private Part rowKey(String key) {
        return switch (key) {
            case "type" -> (row, place) -> StringNode.valueOf(type.jsonName());
            case "tick" -> (row, place) -> RecordJson.integer(row.tick());
            case "peer" -> (row, place) -> StringNode.valueOf(row.peer());
            case "entity" ->
                (row, place) -> row.entity() == null ? NullNode.getInstance() : StringNode.valueOf(row.entity());
            default -> throw new DamagedChunkException("a layout names something that a row does not have");
        };
    }

    /** Finds each value of the layout in its column. */
    private static final class Values {
        private final Body body;
        private final IntFunction<Column> columns;
        private final Map<Integer, Integer> uses = new HashMap<>();

        Values(Body body, IntFunction<Column> columns) {
            this.body = body;
            this.columns = columns;
        }

        Part next(int index) {
            Column column = columns.apply(index);
            Presence presence = body.presence(index);
            List<String> texts = body.directory.texts();
            int nth = uses.merge(index, 1, Integer::sum) - 1;
            return (row, place) -> column.kind.value(column.get(presence.cell(place, nth)), texts);
        }
    }
}
