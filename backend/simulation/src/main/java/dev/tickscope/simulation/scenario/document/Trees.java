package dev.tickscope.simulation.scenario.document;

import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Turns a document into a tree that a program can edit, and back. Every scalar is text, as it was written. */
final class Trees {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private Trees() {}

    static JsonNode tree(Node node) {
        if (node instanceof Node.Mapping mapping) {
            ObjectNode object = JSON.objectNode();
            mapping.entries().forEach((key, entry) -> object.set(key, tree(entry.value())));
            return object;
        }
        if (node instanceof Node.Sequence sequence) {
            return JSON.arrayNode()
                    .addAll(sequence.items().stream().map(Trees::tree).toList());
        }
        return node instanceof Node.Scalar scalar ? JSON.stringNode(scalar.text()) : JSON.nullNode();
    }

    static Node node(JsonNode tree, Node.Place place) {
        if (tree.isObject()) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            tree.forEachEntry((key, value) -> entries.put(key, new Node.Entry(place, node(value, place))));
            return new Node.Mapping(place, entries);
        }
        if (tree.isArray()) {
            return new Node.Sequence(
                    place, tree.valueStream().map(item -> node(item, place)).toList());
        }
        return tree.isNull() ? new Node.Empty(place) : new Node.Scalar(place, tree.asString());
    }
}
