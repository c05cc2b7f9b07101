package dev.tickscope.recording.mcap;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.StoredChunk;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A JSON schema of some values. Foxglove offers only the fields that a schema has, and each needs one type, so a key
 * whose values differ in type is left out. No key is required, and others are allowed.
 */
final class SampledSchema {
    private static final int MAX_CHUNKS = 32;
    private static final int MAX_KEYS = 1000;
    private static final int MAX_DEPTH = 6;

    private final Set<String> types = new LinkedHashSet<>();
    private final Map<String, SampledSchema> properties = new LinkedHashMap<>();
    private @Nullable SampledSchema items;

    private SampledSchema() {}

    /** Reads a few of the chunks, spread evenly from the first to the last. */
    static byte[] of(String title, List<? extends StoredChunk> chunks) {
        var root = new SampledSchema();
        int count = Math.min(chunks.size(), MAX_CHUNKS);
        for (long index = 0; index < count; index++) {
            StoredChunk chunk = chunks.get((int) (index * (chunks.size() - 1) / Math.max(1, count - 1)));
            ChunkDecoder.decode(chunk.bytes()).forEach(row -> root.add(row.record(), 0));
        }
        return root.toBytes(title);
    }

    static byte[] of(String title, ObjectNode example) {
        var root = new SampledSchema();
        root.add(example, 0);
        return root.toBytes(title);
    }

    private void add(JsonNode value, int depth) {
        types.add(depth > MAX_DEPTH ? "null" : typeOf(value));
        if (depth > MAX_DEPTH) {
            return;
        }
        value.forEachEntry((key, entry) -> {
            if (properties.size() < MAX_KEYS || properties.containsKey(key)) {
                properties.computeIfAbsent(key, unused -> new SampledSchema()).add(entry, depth + 1);
            }
        });
        if (value.isArray()) {
            for (JsonNode element : value) {
                items = items == null ? new SampledSchema() : items;
                items.add(element, depth + 1);
            }
        }
    }

    private static String typeOf(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT -> "object";
            case ARRAY -> "array";
            case BOOLEAN -> "boolean";
            case STRING -> "string";
            case NUMBER -> ((NumericNode) value).isNaN() ? "string" : "number";
            default -> "null";
        };
    }

    private byte[] toBytes(String title) {
        return RecordJson.MAPPER.writeValueAsBytes(describe("object").put("title", title));
    }

    /** Null where Foxglove could not use it. It has no lists of lists. */
    private @Nullable String usableType() {
        String type = types.size() == 1 ? types.iterator().next() : "null";
        boolean usable = type.equals("array")
                ? items != null && !items.types.contains("array") && items.usableType() != null
                : !type.equals("null");
        return usable ? type : null;
    }

    private ObjectNode describe(String type) {
        ObjectNode schema = RecordJson.MAPPER.createObjectNode().put("type", type);
        if (type.equals("object")) {
            ObjectNode keys = schema.putObject("properties");
            properties.forEach((key, child) -> child.describeIn(keys, key));
        } else if (items != null) {
            items.describeIn(schema, "items");
        }
        return schema;
    }

    private void describeIn(ObjectNode parent, String key) {
        String type = usableType();
        if (type != null) {
            parent.set(key, describe(type));
        }
    }
}
