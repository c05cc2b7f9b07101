package dev.tickscope.server.records;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.server.store.ChunkStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Says where records happened. Given them in tick order, it decodes each chunk of states at most once. */
final class Whereabouts {
    private static final List<String> OWN_PLACES =
            List.of("/position", "/hits/0/point", "/hits/0/location", "/start", "/points/0", "/fields/position");

    private final ChunkStore chunks;
    private final String sessionId;
    private final int upAxis;
    /** By chunk id, the states of the chunks that {@link #heldTick} needs. */
    private NavigableMap<Long, Map<Series, NavigableMap<Long, Row>>> held = new TreeMap<>();

    private long heldTick = Long.MIN_VALUE;
    private int decodedRows;

    Whereabouts(ChunkStore chunks, String sessionId, int upAxis) {
        this.chunks = chunks;
        this.sessionId = sessionId;
        this.upAxis = upAxis;
    }

    /** A measure of the work done so far. */
    int decodedRows() {
        return decodedRows;
    }

    /** A record's own place; else its entity's in its peer's world; else its entity's on the server. */
    Optional<double[]> of(ObjectNode record) {
        String entity = Records.entity(record);
        Optional<double[]> own = ownPlace(record);
        if (own.isPresent() || entity == null) {
            return own;
        }
        long tick = Records.tick(record);
        hold(tick);
        return stateAt(new Series(Records.peer(record), entity), tick)
                .or(() -> stateAt(new Series(Records.DEFAULT_PEER, entity), tick))
                .flatMap(this::ownPlace);
    }

    /** A state's place is at its feet, so that a map lies on the floor. */
    private Optional<double[]> ownPlace(ObjectNode record) {
        Optional<double[]> place = OWN_PLACES.stream()
                .map(record::at)
                .filter(Whereabouts::isVector)
                .findFirst()
                .map(vector ->
                        vector.valueStream().mapToDouble(JsonNode::asDouble).toArray());
        JsonNode extent = record.path("extent");
        if (place.isPresent() && Records.type(record) == RecordType.STATE && isVector(extent)) {
            boolean isBox = record.path("shape").asString("").equals("box");
            place.get()[upAxis] -= extent.path(isBox ? upAxis : 2).asDouble();
        }
        return place;
    }

    private static boolean isVector(JsonNode node) {
        return node.isArray()
                && node.size() == 3
                && node.valueStream().allMatch(part -> part.isNumber() && Double.isFinite(part.doubleValue()));
    }

    private Optional<ObjectNode> stateAt(Series series, long tick) {
        return held.values().stream()
                .flatMap(chunk -> Stream.ofNullable(chunk.get(series)))
                .map(states -> states.floorEntry(tick))
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later.getKey() >= earlier.getKey() ? later : earlier)
                .map(latest -> latest.getValue().record())
                .filter(state -> !state.path("removed").asBoolean(false));
    }

    private void hold(long tick) {
        if (tick == heldTick) {
            return;
        }
        var before = held;
        held = new TreeMap<>();
        heldTick = tick;
        for (long id : chunks.neededIds(sessionId, Set.of(RecordType.STATE), tick, tick)) {
            held.put(id, Optional.ofNullable(before.get(id)).orElseGet(() -> decode(id)));
        }
    }

    private Map<Series, NavigableMap<Long, Row>> decode(long chunkId) {
        Map<Series, NavigableMap<Long, Row>> states = new HashMap<>();
        for (Row row : ChunkDecoder.decode(chunks.bytes(chunkId))) {
            decodedRows++;
            if (!row.completion()) {
                states.computeIfAbsent(new Series(row.peer(), row.entity()), series -> new TreeMap<>())
                        .put(row.tick(), row);
            }
        }
        return states;
    }
}
