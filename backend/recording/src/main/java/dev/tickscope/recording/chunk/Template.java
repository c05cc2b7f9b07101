package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.query.FieldPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** A layout as a chunk stores it: a record in which each value is replaced by the index of its column. */
final class Template {
    /** Some values of a row: at which of its words each begins, and the column that takes it. */
    static final class Places {
        final int[] words;
        final int[] columns;

        private Places(List<Place> places, Predicate<Kind> wanted) {
            words = new int
                    [(int) places.stream()
                            .filter(it -> wanted.test(it.cell.kind))
                            .count()];
            columns = new int[words.length];
            int count = 0;
            for (Place place : places) {
                if (wanted.test(place.cell.kind)) {
                    words[count] = place.cell.word;
                    columns[count++] = place.column;
                }
            }
        }
    }

    private record Cell(Kind kind, int word) {}

    private record Place(Cell cell, int column) {}

    static final int NO_WORD = -1;
    private static final JsonNode ANY_OBJECT = RecordJson.MAPPER.createObjectNode();

    final int index;
    final ObjectNode json = RecordJson.MAPPER.createObjectNode();
    /** Which of a row's words is the text under {@code name}. */
    final int nameWord;
    /** The column of each value of {@link #json}, in order. A key that was written twice counts once. */
    final int[] columns;

    final Places narrow;
    final Places wide;
    final Places floats;

    private final List<Cell> cells = new ArrayList<>();
    private int words;
    private final List<Kind> columnKinds;

    /** Adds what is new in the layout to {@code fields} and {@code columnKinds}. */
    Template(int index, Layout layout, Field fields, List<Kind> columnKinds) {
        this.index = index;
        this.columnKinds = columnKinds;
        placeCells(layout);
        JsonNode name = json.path("name");
        nameWord = name.isInt() && cellOf(name).kind == Kind.TEXT ? cellOf(name).word : NO_WORD;
        List<Place> found = new ArrayList<>();
        assignColumns(json, fields, found);
        columns = found.stream().mapToInt(Place::column).toArray();
        narrow = new Places(found, kind -> !kind.isWide());
        wide = new Places(found, Kind::isWide);
        floats = new Places(found, Kind::isFloat);
    }

    /** Builds the record with the index of its cell in place of each value. */
    private void placeCells(Layout layout) {
        Deque<JsonNode> open = new ArrayDeque<>(List.of(json));
        for (Layout at : layout.steps()) {
            if (at.step == Step.CLOSE) {
                open.pop();
                continue;
            }
            JsonNode node = nodeFor(at.step, at.key);
            if (at.key == null) {
                ((ArrayNode) open.getFirst()).add(node);
            } else {
                ((ObjectNode) open.getFirst()).set(at.key, node);
            }
            if (at.step == Step.OBJECT || at.step == Step.LIST) {
                open.push(node);
            }
        }
    }

    private JsonNode nodeFor(Step step, @Nullable String key) {
        return switch (step) {
            case OBJECT -> json.objectNode();
            case LIST -> json.arrayNode();
            case NULL -> NullNode.getInstance();
            case ROW_KEY -> StringNode.valueOf(key);
            case VECTOR32, VECTOR64 ->
                json.arrayNode().add(cell(step)).add(cell(step)).add(cell(step));
            default -> cell(step);
        };
    }

    private JsonNode cell(Step step) {
        Kind kind = Objects.requireNonNull(step.kind);
        cells.add(new Cell(kind, words));
        words += kind.isWide() ? 2 : 1;
        return IntNode.valueOf(cells.size() - 1);
    }

    private Cell cellOf(JsonNode leaf) {
        return cells.get(leaf.intValue());
    }

    private JsonNode assignColumns(JsonNode node, Field field, List<Place> found) {
        if (node instanceof ObjectNode object) {
            field.otherValues.add(ANY_OBJECT);
            object.properties()
                    .forEach(it -> it.setValue(assignColumns(it.getValue(), field.child(it.getKey()), found)));
        } else if (node instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                // The axes of a vector change apart from each other, so each has its own column.
                boolean isAxis = i < FieldPath.AXES.size() && isNumber(list.get(i));
                list.set(i, assignColumns(list.get(i), isAxis ? field.child(FieldPath.AXES.get(i)) : field, found));
            }
        } else if (node.isNull()) {
            field.otherValues.add(node);
        } else if (node.isInt()) {
            int column = field.columns.computeIfAbsent(cellOf(node).kind, this::addColumn);
            found.add(new Place(cellOf(node), column));
            return IntNode.valueOf(column);
        }
        return node;
    }

    private boolean isNumber(JsonNode node) {
        return node.isInt() && cellOf(node).kind != Kind.TEXT && cellOf(node).kind != Kind.BOOLEAN;
    }

    private int addColumn(Kind kind) {
        columnKinds.add(kind);
        return columnKinds.size() - 1;
    }
}
