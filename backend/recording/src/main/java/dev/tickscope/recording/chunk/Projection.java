package dev.tickscope.recording.chunk;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The keys that a reader needs of each record. The columns of all others stay packed, which is most of the cost of
 * decoding. Records keep what says where they belong and how long they last, and may keep more than was asked for.
 */
public final class Projection {
    public static final Projection EVERYTHING = new Projection(List.of(List.of()));

    private static final List<String> ALWAYS = List.of("type", "tick", "peer", "entity", "id", "endTick");

    /** Only what every record keeps. */
    public static final Projection OUTLINE = of(List.of());

    private final List<List<String>> paths;

    private Projection(List<List<String>> paths) {
        this.paths = paths;
    }

    /** Each path is keys from the record down, and keeps all that is under its last key or its first list. */
    public static Projection of(List<List<String>> paths) {
        return new Projection(
                Stream.concat(ALWAYS.stream().map(List::of), paths.stream()).toList());
    }

    /** The layouts without the other keys. */
    List<JsonNode> apply(List<JsonNode> layouts) {
        if (paths.contains(List.<String>of())) {
            return layouts;
        }
        BitSet dropped = new BitSet();
        BitSet used = new BitSet();
        List<JsonNode> pruned =
                layouts.stream().map(layout -> prune(layout, paths, dropped)).toList();
        pruned.forEach(layout -> addColumns(layout, used));
        // A list in one record can share a column with an object in another, and a column is read whole or not at all.
        return used.intersects(dropped) ? layouts : pruned;
    }

    private static JsonNode prune(JsonNode layout, List<List<String>> wanted, BitSet dropped) {
        if (!layout.isObject() || wanted.stream().anyMatch(List::isEmpty)) {
            return layout;
        }
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> entry : layout.properties()) {
            List<List<String>> below = below(wanted, entry.getKey());
            if (below.isEmpty()) {
                addColumns(entry.getValue(), dropped);
            } else {
                kept.set(entry.getKey(), prune(entry.getValue(), below, dropped));
            }
        }
        return kept;
    }

    private static List<List<String>> below(List<List<String>> paths, String key) {
        return paths.stream()
                .filter(path -> path.get(0).equals(key))
                .map(path -> path.subList(1, path.size()))
                .toList();
    }

    private static void addColumns(JsonNode layout, BitSet columns) {
        if (layout.isInt() && layout.intValue() >= 0 && layout.intValue() < Limits.PARTS) {
            columns.set(layout.intValue());
        }
        for (JsonNode part : layout) {
            addColumns(part, columns);
        }
    }
}
