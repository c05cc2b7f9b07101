package dev.tickscope.recording.chunk;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** One path into a chunk's records, without list indices, and all that the records hold there. */
final class Field {
    final Map<String, Field> children = new LinkedHashMap<>();
    /** The index of its column for each kind of value. */
    final Map<Kind, Integer> columns = new EnumMap<>(Kind.class);
    /** What it holds outside of columns: null, the empty object for any object, and the names of series. */
    final Set<JsonNode> otherValues = new LinkedHashSet<>();

    Field child(String key) {
        return children.computeIfAbsent(key, unused -> new Field());
    }
}
