package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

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
    CellMap(JsonNode layout, int columns) {
        json = number(layout, columns);
    }

    Cell cell(JsonNode leaf) {
        return cells.get(leaf.intValue());
    }

    /** How many cells a row takes from that column. */
    int uses(int column) {
        return uses.getOrDefault(column, 0);
    }

    private JsonNode number(JsonNode node, int columns) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(entry -> entry.setValue(number(entry.getValue(), columns)));
        } else if (node instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, number(list.get(i), columns));
            }
        } else if (!node.isString() && !node.isNull()) {
            int column = node.isInt() ? node.intValue() : -1;
            require(column >= 0 && column < columns, "a layout names a column that is not there");
            cells.add(new Cell(column, uses.merge(column, 1, Integer::sum) - 1));
            return IntNode.valueOf(cells.size() - 1);
        }
        return node;
    }
}
