package dev.tickscope.recording.query;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.Records;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** The way from a record to some of its values. Through a list it leads to every element. */
public final class FieldPath {
    /** The names of the first numbers of a list. */
    public static final List<String> AXES = List.of("x", "y", "z", "w");

    private static final String COUNT = "count";
    private static final String LENGTH = "length";

    private final List<String> keys;
    private final int[] indices;
    private final boolean isPeer;
    private final boolean countsList;

    FieldPath(List<String> keys) {
        this.keys = List.copyOf(keys);
        indices = keys.stream()
                .mapToInt(key -> key.matches("\\d{1,9}") ? Integer.parseInt(key) : -1)
                .toArray();
        isPeer = keys.equals(List.of("peer"));
        // `fields` is never a list, so `fields.count` is an ordinary field.
        countsList = keys.get(keys.size() - 1).equals(COUNT) && !keys.equals(List.of("fields", COUNT));
    }

    public static FieldPath of(String... keys) {
        return new FieldPath(List.of(keys));
    }

    /** Reads a path as a condition spells it. */
    public static FieldPath parse(String text) {
        return new WhereParser("path", text).parsePath();
    }

    public List<String> keys() {
        return keys;
    }

    /** False when the path may pick an element by its index, or lead to a count or a length. */
    public boolean isPlain() {
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] >= 0 || keys.get(i).equals(COUNT) || keys.get(i).equals(LENGTH)) {
                return false;
            }
        }
        return true;
    }

    /** Hands over each value that the path leads to. */
    public void forEach(ObjectNode record, Consumer<JsonNode> action) {
        any(record, value -> {
            action.accept(value);
            return false;
        });
    }

    /** Whether any value that the path leads to passes the test. */
    boolean any(ObjectNode record, Predicate<JsonNode> test) {
        if (isPeer && !record.hasNonNull("peer")) {
            return test.test(StringNode.valueOf(Records.DEFAULT_PEER));
        }
        return follow(record, 0, test);
    }

    private boolean follow(JsonNode node, int depth, Predicate<JsonNode> test) {
        if (depth == keys.size()) {
            return node.isArray() ? followEach(node, depth, test) : !node.isMissingNode() && test.test(node);
        }
        if (node.isArray()) {
            JsonNode picked = pick(node, depth);
            return picked.isMissingNode()
                    ? indices[depth] < 0 && followEach(node, depth, test)
                    : follow(picked, depth + 1, test);
        }
        if (node.isMissingNode() || node.isNull()) {
            return countsList && test.test(IntNode.valueOf(0));
        }
        return follow(node.path(keys.get(depth)), depth + 1, test);
    }

    private boolean followEach(JsonNode list, int depth, Predicate<JsonNode> test) {
        for (JsonNode element : list) {
            if (follow(element, depth, test)) {
                return true;
            }
        }
        return false;
    }

    /** What a key names of the list itself, or the missing node when it is meant for the elements. */
    private JsonNode pick(JsonNode list, int depth) {
        String key = keys.get(depth);
        if (key.equals(COUNT)) {
            return IntNode.valueOf(list.size());
        }
        if (key.equals(LENGTH) && !list.isEmpty() && list.valueStream().allMatch(JsonNode::isNumber)) {
            return DoubleNode.valueOf(length(list));
        }
        JsonNode component = list.path(AXES.indexOf(key));
        return component.isNumber() ? component : list.path(indices[depth]);
    }

    private static double length(JsonNode vector) {
        double squared = 0;
        for (JsonNode component : vector) {
            double value = RecordJson.meaning(component);
            squared += value * value;
        }
        return Math.sqrt(squared);
    }
}
