package dev.tickscope.server.lifetimes;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Follows the records of one type that last beyond their tick, and the completions that end or change them. */
final class LastingRecords {
    private record Identity(String peer, String id) {}

    /** @param highestTick of this origin and all of the peer's before it */
    private record Place(Origin origin, long highestTick) {}

    /** The ticks on which a chunk's records begin. */
    private static final class Origin {
        final long firstTick;
        final long lastTick;
        final Lifetime lifetime;
        boolean lasts;

        Origin(long firstTick, long lastTick, Lifetime lifetime) {
            this.firstTick = firstTick;
            this.lastTick = lastTick;
            this.lifetime = lifetime;
        }

        void cover(ObjectNode record) {
            lasts = true;
            String id = Records.id(record);
            // Nothing completes a record without an id, so no other record's end may close it.
            Object identity = id == null ? new Object() : new Identity(Records.peer(record), id);
            lifetime.cover(identity, Records.reach(record));
        }
    }

    /** Peers may have clocks of their own, and a completion must not search through another's chunks. */
    private final Map<String, List<Place>> byPeer = new HashMap<>();

    private boolean anyLast;

    /** Whether a record so far lasts, so that a completion may need an echo. */
    boolean anyLast() {
        return anyLast;
    }

    /** @param rows the chunk's rows, or none when it has no completion and nothing that lasts */
    void add(Chunk chunk, List<Row> rows, Lifetime lifetime, Echo echo) {
        anyLast |= chunk.mayOutlastItsTicks();
        Origin own = originOf(chunk, rows, lifetime);
        own.lasts = chunk.type() == RecordType.STATE;
        chunk.series().stream().map(Series::peer).distinct().forEach(peer -> append(peer, own));
        for (Row row : rows) {
            if (row.completion()) {
                complete(row, own, echo);
            } else if (row.mayOutlastItsTick()) {
                own.cover(row.outline());
            }
        }
    }

    private static Origin originOf(Chunk chunk, List<Row> rows, Lifetime lifetime) {
        long first = chunk.firstTick();
        long last = chunk.lastTick();
        if (chunk.completions() > 0) {
            LongSummaryStatistics begun = rows.stream()
                    .filter(row -> !row.completion())
                    .mapToLong(Row::tick)
                    .summaryStatistics();
            first = begun.getMin();
            last = begun.getMax();
        }
        return new Origin(first, last, lifetime);
    }

    private void append(String peer, Origin origin) {
        List<Place> places = byPeer.computeIfAbsent(peer, name -> new ArrayList<>());
        long highest = places.isEmpty()
                ? Long.MIN_VALUE
                : places.get(places.size() - 1).highestTick();
        places.add(new Place(origin, Math.max(highest, origin.lastTick)));
    }

    private void complete(Row row, Origin own, Echo echo) {
        ObjectNode completion = row.mayOutlastItsTick() ? row.outline() : null;
        List<Lifetime> sources = new ArrayList<>();
        List<Place> places = byPeer.getOrDefault(row.peer(), List.of());
        for (int i = places.size() - 1; i >= 0 && places.get(i).highestTick() >= row.tick(); i--) {
            Origin origin = places.get(i).origin();
            if (origin.firstTick <= row.tick() && row.tick() <= origin.lastTick) {
                if (completion != null && completion.has("endTick")) {
                    origin.cover(completion);
                }
                if (origin.lasts && origin != own) {
                    sources.add(origin.lifetime);
                }
            }
        }
        if (!sources.isEmpty()) {
            echo.complete(row, sources);
        }
    }
}
