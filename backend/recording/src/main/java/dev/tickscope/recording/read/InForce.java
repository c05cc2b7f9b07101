package dev.tickscope.recording.read;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Reads what is in force at one tick. */
public final class InForce {
    private InForce() {}

    /**
     * Each entity's latest state unless it was removed, then the other records of the tick and those that last over it.
     * It opens every earlier chunk of states in {@code chunks}, so give it only the chunks that the tick needs.
     */
    public static List<ObjectNode> at(
            long tick, List<? extends StoredChunk> chunks, @Nullable String peer, @Nullable String entity) {
        // In a large match each is tens of milliseconds of decoding.
        return Stream.<Supplier<List<ObjectNode>>>of(
                        () -> states(tick, chunks, peer, entity), () -> others(tick, chunks, peer, entity))
                .parallel()
                .flatMap(part -> part.get().stream())
                .toList();
    }

    private static List<ObjectNode> states(
            long tick, List<? extends StoredChunk> chunks, @Nullable String peer, @Nullable String entity) {
        var query = new RecordQuery(RecordType.STATE, peer, entity, Long.MIN_VALUE, tick, List.of());
        return LatestStates.of(chunks, query).stream()
                .filter(state -> !state.path("removed").asBoolean(false))
                .toList();
    }

    private static List<ObjectNode> others(
            long tick, List<? extends StoredChunk> chunks, @Nullable String peer, @Nullable String entity) {
        List<? extends StoredChunk> others = chunks.stream()
                .filter(chunk -> chunk.type() != RecordType.STATE)
                .toList();
        List<ObjectNode> records = new ArrayList<>();
        new MergedReader(others, new RecordQuery(null, peer, entity, tick, tick, List.of()))
                .forEachRemaining(records::add);
        return records;
    }
}
