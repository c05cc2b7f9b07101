package dev.tickscope.recording.chunk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;

/** Where each value of one stored layout is, so that it can be read without the rest of its row. */
final class CellMap {
    /** @param earlier how many cells the row takes from that column before this one */
    record Cell(int column, int earlier) {}

    /** The layout, with an index into the cells in place of each column. */
    final JsonNode json;

    private final List<Cell> cells = new ArrayList<>();
    private final Map<Integer, Integer> uses = new HashMap<>();

    /** Takes the layout over, and changes it. */
    CellMap(JsonNode layout) {
        json = number(layout);
    }

    Cell cell(JsonNode leaf) {
        return cells.get(leaf.intValue());
    }

    private JsonNode number(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(entry -> entry.setValue(number(entry.getValue())));
        } else if (node instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, number(list.get(i)));
            }
        } else if (!node.isString() && !node.isNull()) {
            int column = node.intValue();
            cells.add(new Cell(column, uses.merge(column, 1, Integer::sum) - 1));
            return IntNode.valueOf(cells.size() - 1);
        }
        return node;
    }
}
