package dev.tickscope.recording.read;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Picks the chunks that a query's type and tick range need, without reading any. */
public final class ChunkSelection {
    private ChunkSelection() {}

    /**
     * The chunks that reach into the range, and those that share an earlier tick with one of them: a record that began
     * before the range is only known to last into it once all of its completions are merged. Their order is kept.
     */
    public static <C extends StoredChunk> List<C> select(List<C> chunks, RecordQuery query) {
        List<C> begun = chunks.stream()
                .filter(chunk ->
                        (query.type() == null || chunk.type() == query.type()) && chunk.firstTick() <= query.to())
                .toList();
        Map<RecordType, TickSet> reaching = new EnumMap<>(RecordType.class);
        for (C chunk : begun) {
            TickSet ticks = reaching.computeIfAbsent(chunk.type(), unused -> new TickSet());
            if (chunk.reach() >= query.from()) {
                ticks.add(chunk.firstTick(), chunk.lastTick());
            }
        }
        return begun.stream()
                .filter(chunk ->
                        reaching.getOrDefault(chunk.type(), new TickSet()).meets(chunk.firstTick(), chunk.lastTick()))
                .toList();
    }
}
