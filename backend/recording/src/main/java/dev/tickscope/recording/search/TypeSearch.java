package dev.tickscope.recording.search;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Projection;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.explain.Explanation.RecordReference;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.read.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Searches the records of one type, a slice of ticks at a time: by column, unless there are completions to merge. */
final class TypeSearch {
    private static final int WORK_BY_COLUMN = 10;
    private static final int WORK_MERGING = 20;

    private final RecordType type;
    private final RecordQuery query;
    private final Matches matches;
    /** Those with ticks left to search, in the order in which they were written. */
    private final List<Pending> chunks = new ArrayList<>();

    private long nextTick;

    TypeSearch(RecordType type, List<? extends StoredChunk> all, RecordQuery query, Matches matches) {
        this.type = type;
        this.query = query;
        this.matches = matches;
        all.stream()
                .filter(chunk -> chunk.type() == type && chunk.lastTick() >= query.from())
                .forEach(chunk -> chunks.add(new Pending(chunk)));
        moveTo(query.from());
    }

    boolean isDone() {
        return chunks.isEmpty();
    }

    long nextTick() {
        return nextTick;
    }

    /** Whether it has anything left to search up to that tick. */
    boolean isBefore(long tick) {
        return !isDone() && nextTick <= tick;
    }

    /** Searches to the end of the next chunk, and returns how much work that was. */
    int advance(long limit) {
        long chunkEnd = chunks.stream()
                .filter(pending -> pending.chunk.firstTick() <= nextTick)
                .mapToLong(pending -> pending.chunk.lastTick())
                .max()
                .orElse(limit);
        long to = Math.min(limit, chunkEnd);
        List<Pending> slice = chunks.stream()
                .filter(pending -> pending.chunk.firstTick() <= to)
                .toList();
        int work = search(slice, to);
        chunks.removeIf(pending -> pending.chunk.lastTick() <= to);
        moveTo(to + 1);
        return work * slice.size();
    }

    private void moveTo(long tick) {
        nextTick = Math.max(
                tick,
                chunks.stream()
                        .mapToLong(pending -> pending.chunk.firstTick())
                        .min()
                        .orElse(tick));
    }

    private int search(List<Pending> slice, long to) {
        if (isRuledOut(slice)) {
            if (type == RecordType.STATE) {
                matches.endRuns();
            }
            return 1;
        }
        if (slice.stream().anyMatch(pending -> pending.table().hasCompletions())) {
            searchMerged(slice.stream().map(pending -> pending.chunk).toList(), to);
            return WORK_MERGING;
        }
        for (int i = 0; i < slice.size(); i++) {
            searchColumns(slice.get(i).table(), slice.subList(0, i), to);
        }
        return WORK_BY_COLUMN;
    }

    /** A slice holds all the completions of its records, so one of its chunks must meet each condition. */
    private boolean isRuledOut(List<Pending> slice) {
        List<Where> unmet = query.where();
        boolean mayMatch = false;
        for (Pending pending : slice) {
            ChunkSummary summary = pending.chunk.summary();
            unmet = summary.unmet(unmet);
            mayMatch = mayMatch || summary.mayMatch(query);
        }
        return !mayMatch || !unmet.isEmpty();
    }

    private void searchColumns(ChunkTable table, List<Pending> writtenBefore, long to) {
        List<IntFunction<ObjectNode>> parts = query.where().stream()
                .map(condition -> table.along(condition.path().keys()))
                .toList();
        IntFunction<@Nullable String> ids = table.texts("/id");
        IntFunction<@Nullable String> names = table.texts("/name");
        for (int i = 0; i < table.size(); i++) {
            int row = i;
            long tick = table.tick(row);
            Series series = table.series(row);
            if (tick >= nextTick && tick <= to && query.isAbout(series.peer(), series.entity())) {
                IntFunction<ObjectNode> record =
                        condition -> parts.get(condition).apply(row);
                take(series, tick, record, () -> {
                    int index = table.index(row) + countIn(writtenBefore, series, tick);
                    return reference(series, tick, ids.apply(row), names.apply(row), index);
                });
            }
        }
    }

    private static int countIn(List<Pending> chunks, Series series, long tick) {
        return chunks.stream()
                .filter(pending -> pending.chunk.firstTick() <= tick && pending.chunk.lastTick() >= tick)
                .mapToInt(pending -> pending.table().count(series, tick))
                .sum();
    }

    /** Reads the records that fail the conditions too, as they count toward an index and end a run. */
    private void searchMerged(List<StoredChunk> slice, long to) {
        var all = new RecordQuery(type, query.peer(), query.entity(), nextTick, to, List.of());
        Map<List<Object>, Integer> counts = new HashMap<>();
        List<List<String>> wanted = new ArrayList<>(List.of(List.of("name")));
        query.where().forEach(condition -> wanted.add(condition.path().keys()));
        new MergedReader(slice, all, new Position(nextTick, type, -1), Projection.of(wanted))
                .forEachRemaining(record -> {
                    var series = new Series(Records.peer(record), Records.entity(record));
                    long tick = Records.tick(record);
                    int index = counts.merge(List.of(series, tick), 1, Integer::sum) - 1;
                    String name = record.path("name").stringValue(null);
                    take(
                            series,
                            tick,
                            condition -> record,
                            () -> reference(series, tick, Records.id(record), name, index));
                });
    }

    /** @param record for each condition, at least the part of the record that it looks at */
    private void take(Series series, long tick, IntFunction<ObjectNode> record, Supplier<RecordReference> reference) {
        List<Where> conditions = query.where();
        boolean passes = true;
        for (int i = 0; i < conditions.size() && passes; i++) {
            passes = conditions.get(i).matches(record.apply(i));
        }
        Supplier<Matches.Hit> hit = () -> new Matches.Hit(reference.get(), MatchedValues.of(conditions, record));
        if (type != RecordType.STATE) {
            if (passes) {
                matches.add(hit.get());
            }
        } else if (passes) {
            matches.addState(series, tick, hit);
        } else {
            matches.endRun(series);
        }
    }

    private RecordReference reference(Series series, long tick, @Nullable String id, @Nullable String name, int index) {
        return new RecordReference(type.jsonName(), tick, series.peer(), series.entity(), id, name, null, index);
    }

    private static final class Pending {
        final StoredChunk chunk;
        private @Nullable ChunkTable table;

        Pending(StoredChunk chunk) {
            this.chunk = chunk;
        }

        ChunkTable table() {
            if (table == null) {
                table = new ChunkTable(chunk.bytes());
            }
            return table;
        }
    }
}
