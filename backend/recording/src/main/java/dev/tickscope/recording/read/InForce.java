package dev.tickscope.recording.read;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Reads what is in force at one tick. */
public final class InForce {
    private InForce() {}

    /**
     * Each entity's latest state unless it was removed, then the other records of the tick and those that last over it.
     * It reads every earlier state in {@code chunks}, so give it only the chunks that the tick needs.
     */
    public static List<ObjectNode> at(
            long tick, List<? extends StoredChunk> chunks, @Nullable String peer, @Nullable String entity) {
        Map<Series, ObjectNode> latest = new LinkedHashMap<>();
        new MergedReader(chunks, new RecordQuery(RecordType.STATE, peer, entity, Long.MIN_VALUE, tick, List.of()))
                .forEachRemaining(state -> {
                    var series = new Series(Records.peer(state), Records.entity(state));
                    latest.remove(series);
                    if (!state.path("removed").asBoolean(false)) {
                        latest.put(series, state);
                    }
                });
        List<ObjectNode> records = new ArrayList<>(latest.values());
        List<? extends StoredChunk> others = chunks.stream()
                .filter(chunk -> chunk.type() != RecordType.STATE)
                .toList();
        new MergedReader(others, new RecordQuery(null, peer, entity, tick, tick, List.of()))
                .forEachRemaining(records::add);
        return records;
    }
}
