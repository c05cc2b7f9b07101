package dev.tickscope.recording.chunk;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.query.FieldPath;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/** Which values a chunk holds, in about a kilobyte, so that a search can skip the chunk unread. */
public final class ChunkSummary {
    static final String KEYS = "keys";
    static final String VALUES = "values";
    static final String RANGES = "ranges";
    static final String ANYTHING = "anything";

    /** Rules nothing out. */
    public static final ChunkSummary OF_ANYTHING =
            of(RecordJson.MAPPER.createObjectNode().put(ANYTHING, true));

    private final byte[] bytes;

    private ChunkSummary(byte[] bytes) {
        this.bytes = bytes;
    }

    static ChunkSummary of(ObjectNode description) {
        // Without a checksum, a changed byte could hide the chunk from searches.
        try (var packer = new ZstdCompressCtx()) {
            return new ChunkSummary(
                    packer.setChecksum(true).compress(RecordJson.MAPPER.writeValueAsBytes(description)));
        }
    }

    public static ChunkSummary fromBytes(byte[] bytes) {
        return new ChunkSummary(bytes.clone());
    }

    public byte[] toBytes() {
        return bytes.clone();
    }

    /**
     * False only when no record that the chunk has a part in can meet the query's peer, entity and conditions. Its type
     * and ticks are not looked at.
     */
    public boolean mayMatch(RecordQuery query) {
        if (!query.hasFilters()) {
            return true;
        }
        JsonNode root = parse();
        if (!mayBeNamed(child(root, "peer"), query.peer())) {
            return false;
        }
        // A completion in another chunk can change any other key of a record that has an id.
        if (!child(root, "id").isMissingNode()) {
            return true;
        }
        return mayBeNamed(child(root, "entity"), query.entity())
                && query.where().stream().allMatch(condition -> mayMeet(root, condition));
    }

    /** The conditions that none of the chunk's own values meet, whatever a completion elsewhere may add. */
    public List<Where> unmet(List<Where> conditions) {
        JsonNode root = parse();
        return conditions.stream().filter(each -> !mayMeet(root, each)).toList();
    }

    /** The keys that its records have under this path; none where there were too many to note. */
    public List<String> keysUnder(String... path) {
        JsonNode field = parse();
        for (String key : path) {
            field = child(field, key);
        }
        return List.copyOf(field.path(KEYS).propertyNames());
    }

    private static boolean mayBeNamed(JsonNode field, @Nullable String name) {
        return name == null
                || field.has(ANYTHING)
                || field.path(VALUES).valueStream().anyMatch(value -> name.equals(value.stringValue(null)));
    }

    private static boolean mayMeet(JsonNode root, Where condition) {
        List<String> keys = condition.path().keys();
        if (!condition.path().isPlain()
                || keys.get(0).equals("type")
                || keys.get(0).equals("tick")) {
            return true;
        }
        JsonNode field = root;
        for (String key : keys) {
            field = child(field, key);
        }
        return mayHold(field, condition) || anyAxisMayHold(field, condition);
    }

    private static boolean anyAxisMayHold(JsonNode field, Where condition) {
        return FieldPath.AXES.stream().anyMatch(axis -> mayHold(child(field, axis), condition));
    }

    private static boolean mayHold(JsonNode field, Where condition) {
        return field.has(ANYTHING)
                || field.path(VALUES).valueStream().anyMatch(condition::accepts)
                || field.path(RANGES).valueStream().anyMatch(it -> mayHold(it.path(0), it.path(1), condition));
    }

    /** A file may have anything in the place of a range. */
    private static boolean mayHold(JsonNode least, JsonNode greatest, Where condition) {
        return !isFinite(least) || !isFinite(greatest) || condition.acceptsSomeBetween(least, greatest);
    }

    private static boolean isFinite(JsonNode value) {
        return value instanceof NumericNode number && !number.isNaN();
    }

    private static JsonNode child(JsonNode field, String key) {
        return field.has(ANYTHING) ? field : field.path(KEYS).path(key);
    }

    public boolean isSound() {
        try {
            parse();
            return true;
        } catch (DamagedChunkException e) {
            return false;
        }
    }

    JsonNode parse() {
        try {
            long size = Zstd.getFrameContentSize(bytes);
            DamagedChunkException.require(size >= 0 && size <= Limits.BODY_BYTES, "its summary is damaged");
            return RecordJson.MAPPER.readTree(Zstd.decompress(bytes, (int) size));
        } catch (ZstdException | JacksonException e) {
            throw new DamagedChunkException("its summary is damaged", e);
        }
    }
}
