package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.document.Value;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A scenario that has been found sound, as a tree to change and write out again. */
public final class Draft {
    /** Those that changes look for, which a file may have in any letter case. */
    private static final List<String> KEYS = Stream.of(
                    ScenarioReader.KEYS,
                    ClientReader.KEYS,
                    LevelReader.PARTS,
                    List.of("include", "file", "rig", "client", "bot", "inputs", "orders", "tick", "from", "to"))
            .flatMap(List::stream)
            .toList();

    /** The keys under these are the user's own names. */
    private static final List<String> NAMED = List.of("clients", "classes", "materials", "rigs");

    private static final List<String> FILE_KEYS = List.of("file", "rig");

    private Draft() {}

    /** The overrides are written in, aliases are written out, and keys with no value are gone. */
    public static ObjectNode of(byte[] text, List<String> overrides) {
        return (ObjectNode) tidied(ScenarioReader.document(text, overrides).tree(), false);
    }

    private static JsonNode tidied(JsonNode node, boolean keysAreNames) {
        if (node instanceof ArrayNode list) {
            return list.arrayNode()
                    .addAll(list.valueStream().map(item -> tidied(item, false)).toList());
        }
        if (!(node instanceof ObjectNode object)) {
            return node;
        }
        ObjectNode tidy = object.objectNode();
        object.forEachEntry((key, value) -> {
            if (keysAreNames) {
                tidy.set(key, value.isNull() ? tidy.objectNode() : tidied(value, false));
            } else if (!value.isNull()) {
                String known =
                        KEYS.stream().filter(key::equalsIgnoreCase).findFirst().orElse(key);
                tidy.set(known, tidied(value, NAMED.contains(known)));
            }
        });
        return tidy;
    }

    public static String yaml(ObjectNode draft) {
        return new String(Value.of(draft).toYaml(), StandardCharsets.UTF_8);
    }

    /** Puts the level's included file in the place of its name. */
    public static void inlineLevel(ObjectNode draft, AssetSource assets) {
        if (!(draft.get("level") instanceof ObjectNode own) || !own.has("include")) {
            return;
        }
        String name = own.remove("include").asString();
        JsonNode included =
                tidied(Value.parse(assets.find(name).orElseThrow(), name).tree(), false);
        ObjectNode level = included instanceof ObjectNode parts ? parts : draft.objectNode();
        own.forEachEntry((key, value) -> {
            if (level.get(key) instanceof ArrayNode list && value instanceof ArrayNode more) {
                list.addAll(more);
            } else if (key.equals("materials") && value instanceof ObjectNode more) {
                level.withObjectProperty(key).setAll(more);
            } else {
                level.set(key, value);
            }
        });
        draft.set("level", level);
    }

    /** @param leftOut by their places in the scenario's expectations, where those of its invariants come last */
    public static void reviseExpectations(ObjectNode draft, Set<Integer> leftOut, byte[] added) {
        ArrayNode expectations = draft.withArrayProperty("expect");
        if (leftOut.stream().anyMatch(index -> index >= expectations.size())) {
            draft.remove("invariants");
        }
        leftOut.stream().sorted(Comparator.reverseOrder()).forEach(expectations::remove);
        for (Value entry : Value.parsePart(added, "the expectation").oneOrMany(1)) {
            if (!entry.hasKeys()) {
                throw entry.wrong("it must be an entry of expect, such as {type: span, where: [name=Mantle]}");
            }
            expectations.add(entry.tree());
        }
    }

    /** Changes the name of each mesh and rig file. */
    public static void renameFiles(JsonNode node, UnaryOperator<String> rename) {
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            if (FILE_KEYS.contains(entry.getKey()) && entry.getValue().isString()) {
                entry.setValue(((ObjectNode) node)
                        .stringNode(rename.apply(entry.getValue().asString())));
            }
        }
        node.forEach(child -> renameFiles(child, rename));
    }
}
