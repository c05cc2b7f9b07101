package dev.tickscope.server.lifetimes;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import tools.jackson.databind.node.ObjectNode;

/** Follows the records of one type that last beyond their tick, and the completions that end or change them. */
final class LastingRecords {
    private record Identity(String peer, String id) {}

    /** The ticks on which a chunk's records begin. */
    private static final class Origin {
        final long firstTick;
        final long lastTick;
        /** Of this chunk and all before it. */
        final long highestTick;

        final Lifetime lifetime;
        boolean lasts;

        Origin(long firstTick, long lastTick, long highestTick, Lifetime lifetime) {
            this.firstTick = firstTick;
            this.lastTick = lastTick;
            this.highestTick = highestTick;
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

    private final List<Origin> origins = new ArrayList<>();

    /** @param rows the chunk's rows, or none when it has no completion and nothing that lasts */
    void add(Chunk chunk, List<Row> rows, Lifetime lifetime, Echo echo) {
        Origin own = originOf(chunk, rows, lifetime);
        own.lasts = chunk.type() == RecordType.STATE;
        origins.add(own);
        for (Row row : rows) {
            if (row.completion()) {
                complete(row, own, echo);
            } else if (row.mayOutlastItsTick()) {
                own.cover(row.record());
            }
        }
    }

    private Origin originOf(Chunk chunk, List<Row> rows, Lifetime lifetime) {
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
        long highest = origins.isEmpty() ? last : Math.max(last, origins.get(origins.size() - 1).highestTick);
        return new Origin(first, last, highest, lifetime);
    }

    private void complete(Row row, Origin own, Echo echo) {
        ObjectNode completion = row.mayOutlastItsTick() ? row.record() : null;
        List<Lifetime> sources = new ArrayList<>();
        for (int i = origins.size() - 1; i >= 0 && origins.get(i).highestTick >= row.tick(); i--) {
            Origin origin = origins.get(i);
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
