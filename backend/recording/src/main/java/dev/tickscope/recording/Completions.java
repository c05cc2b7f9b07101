package dev.tickscope.recording;

import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Folds each record that is sent again with the same peer and {@code id} into the first. */
public final class Completions {
    private record Identity(String peer, String id) {}

    private final Map<Identity, ObjectNode> firsts = new HashMap<>();

    /** Changes {@code first}: later keys overwrite, {@code fields} merge one level deep, and its tick stays. */
    public static void merge(ObjectNode first, ObjectNode completion) {
        for (Map.Entry<String, JsonNode> entry : completion.properties()) {
            String key = entry.getKey();
            if (key.equals("fields")
                    && first.get(key) instanceof ObjectNode fields
                    && entry.getValue() instanceof ObjectNode later) {
                fields.setAll(later);
            } else if (!key.equals("tick")) {
                first.set(key, entry.getValue());
            }
        }
    }

    /** Merges the record into the one that it completes and returns true, or remembers it as a first. */
    @SuppressWarnings("ReferenceEquality")
    public boolean absorb(ObjectNode record) {
        return mergedInto(record) != record;
    }

    /** Like {@link #absorb}, but gives the first, which is the record itself if it completes none. */
    public ObjectNode mergedInto(ObjectNode record) {
        String id = Records.id(record);
        ObjectNode first = id == null ? null : firsts.putIfAbsent(new Identity(Records.peer(record), id), record);
        if (first != null) {
            merge(first, record);
        }
        return first == null ? record : first;
    }
}
