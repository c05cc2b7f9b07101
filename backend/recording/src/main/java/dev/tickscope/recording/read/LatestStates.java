package dev.tickscope.recording.read;

import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** Finds each entity's last state by the ticks of the rows, and builds no other. */
final class LatestStates {
    private record Found(long tick, int chunk, int written, ObjectNode state) {}

    private static final Comparator<Found> QUERY_ORDER =
            Comparator.comparingLong(Found::tick).thenComparingInt(Found::chunk).thenComparingInt(Found::written);

    private final RecordQuery query;
    private final Map<Series, Found> latest = new HashMap<>();

    private LatestStates(RecordQuery query) {
        this.query = query;
    }

    /** @param query of the states up to a tick, with no conditions */
    static Collection<ObjectNode> of(List<? extends StoredChunk> chunks, RecordQuery query) {
        var states = new LatestStates(query);
        List<? extends StoredChunk> selected = ChunkSelection.select(chunks, query);
        // From the last written, which mostly holds the latest, so that few states are built in vain.
        for (int index = selected.size() - 1; index >= 0; index--) {
            var table = new ChunkTable(selected.get(index).bytes());
            if (IntStream.range(0, table.size()).anyMatch(table.has("/id"))) {
                return merged(chunks, query);
            }
            states.take(table, index);
        }
        return states.latest.values().stream()
                .sorted(QUERY_ORDER)
                .map(Found::state)
                .toList();
    }

    private void take(ChunkTable table, int chunk) {
        IntFunction<ObjectNode> records = table.along(List.of());
        for (int row = 0; row < table.size(); row = table.endOfGroup(row)) {
            Series series = table.series(row);
            int last = table.latestInGroup(row, query.to());
            Found known = latest.get(series);
            if (last >= 0
                    && query.isAbout(series.peer(), series.entity())
                    && (known == null || table.tick(last) > known.tick())) {
                latest.put(series, new Found(table.tick(last), chunk, table.written(last), records.apply(last)));
            }
        }
    }

    /** A state with an id may be completed, even with another entity. */
    private static Collection<ObjectNode> merged(List<? extends StoredChunk> chunks, RecordQuery query) {
        Map<Series, ObjectNode> latest = new LinkedHashMap<>();
        new MergedReader(chunks, query).forEachRemaining(state -> {
            var series = new Series(Records.peer(state), Records.entity(state));
            latest.remove(series);
            latest.put(series, state);
        });
        return latest.values();
    }
}
