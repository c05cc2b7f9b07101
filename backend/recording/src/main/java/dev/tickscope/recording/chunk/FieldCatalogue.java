package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.FieldPath;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The paths that a session's records have, and their values. It reads only the chunks' summaries. */
public final class FieldCatalogue {
    /**
     * @param path as a {@code where} condition spells it
     * @param values its texts, and {@code true} and {@code false}; some of them when it has many
     * @param min with {@code max}, the range of its numbers
     */
    public record KnownField(
            String type,
            String path,
            List<String> values,
            @Nullable Double min,
            @Nullable Double max) {}

    private static final int MAX_PATHS = 1_000;
    private static final int MAX_VALUES = 100;
    private static final Pattern BARE_KEY = Pattern.compile("[\\p{L}\\p{N}_-]+");
    /** Summaries do not tell a list from its elements. These are lists in the records of every game. */
    private static final List<String> LISTS = List.of("hits", "steps", "points");

    private final Map<RecordType, SortedMap<String, Seen>> types = new EnumMap<>(RecordType.class);

    public void add(StoredChunk chunk) {
        SortedMap<String, Seen> paths = types.computeIfAbsent(chunk.type(), type -> new TreeMap<>());
        addChildren(paths, "", chunk.summary().parse());
    }

    public List<KnownField> fields() {
        List<KnownField> fields = new ArrayList<>();
        types.forEach((type, paths) -> paths.forEach((path, seen) -> fields.add(seen.toField(type, path))));
        return fields;
    }

    private static void addChildren(Map<String, Seen> paths, String prefix, JsonNode field) {
        for (Map.Entry<String, JsonNode> entry : field.path(ChunkSummary.KEYS).properties()) {
            String path = prefix + spell(entry.getKey());
            JsonNode child = entry.getValue();
            JsonNode keys = child.path(ChunkSummary.KEYS);
            if (keys.isEmpty()) {
                seen(paths, path).add(child);
            } else if (keys.has(FieldPath.AXES.get(0)) && !child.has(ChunkSummary.VALUES)) {
                seen(paths, path + ".length");
            }
            if (LISTS.contains(path)) {
                seen(paths, path + ".count");
            }
            addChildren(paths, path + ".", child);
        }
    }

    /** Past the limit, what is added to it is forgotten. */
    private static Seen seen(Map<String, Seen> paths, String path) {
        return paths.size() < MAX_PATHS
                ? paths.computeIfAbsent(path, unused -> new Seen())
                : paths.getOrDefault(path, new Seen());
    }

    private static String spell(String key) {
        return BARE_KEY.matcher(key).matches()
                ? key
                : '"' + key.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static final class Seen {
        private final SortedSet<String> values = new TreeSet<>();
        private double min = Double.POSITIVE_INFINITY;
        private double max = Double.NEGATIVE_INFINITY;

        void add(JsonNode field) {
            field.path(ChunkSummary.VALUES).forEach(this::addValue);
            field.path(ChunkSummary.RANGES).forEach(range -> range.forEach(this::addValue));
        }

        private void addValue(JsonNode value) {
            if (value.isNumber()) {
                min = Math.min(min, RecordJson.meaning(value));
                max = Math.max(max, RecordJson.meaning(value));
            } else if ((value.isString() || value.isBoolean()) && values.size() < MAX_VALUES) {
                values.add(value.asString());
            }
        }

        KnownField toField(RecordType type, String path) {
            boolean numeric = min <= max;
            return new KnownField(
                    type.jsonName(), path, List.copyOf(values), numeric ? min : null, numeric ? max : null);
        }
    }
}
