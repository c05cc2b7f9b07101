package dev.tickscope.recording.explain;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.query.RecordQuery;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Records with each peer's offset added to their ticks, so that those of different peers can be compared. */
public record AlignedSource(RecordSource source, Map<String, Long> offsets, String server) implements RecordSource {
    /** The query must name its peer. */
    @Override
    public List<ObjectNode> find(RecordQuery query) {
        long offset = offsetOf(Objects.requireNonNull(query.peer()));
        var own = new RecordQuery(
                query.type(),
                query.peer(),
                query.entity(),
                ownTick(query.from(), offset),
                ownTick(query.to(), offset),
                query.where());
        return source.find(own).stream().map(this::aligned).toList();
    }

    private ObjectNode aligned(ObjectNode record) {
        long own = offsetOf(Records.peer(record));
        if (own == 0 && offsetOf(server) == 0) {
            return record;
        }
        ObjectNode copy = record.deepCopy();
        shift(copy, own, "tick", "endTick");
        if (Records.type(copy) == RecordType.MOVE) {
            shift(copy.path("fields"), own, "sentTick", "resentTick");
            // Only the server knows these, so they are on its clock.
            shift(copy, offsetOf(server), "arrivedTick");
            shift(copy.path("fields"), offsetOf(server), "ranTick");
        }
        return copy;
    }

    public long offsetOf(String peer) {
        return offsets.getOrDefault(peer, 0L);
    }

    private static long ownTick(long tick, long offset) {
        return tick == Long.MIN_VALUE || tick == Long.MAX_VALUE ? tick : tick - offset;
    }

    private static void shift(JsonNode holder, long offset, String... keys) {
        for (String key : keys) {
            if (holder instanceof ObjectNode object && object.path(key).isIntegralNumber()) {
                object.put(key, object.path(key).numberValue().longValue() + offset);
            }
        }
    }
}
