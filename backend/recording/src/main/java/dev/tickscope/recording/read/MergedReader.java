package dev.tickscope.recording.read;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Projection;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads the records that match a query from a session's chunks: one for each id, with its completions merged, ordered
 * by tick, then by type, then as they were written. Where the chunks were cut makes no difference.
 *
 * <p>A chunk is fetched and decoded when the reader gets to its first tick, unless its summary rules it out, and is let
 * go after its last. So memory depends on how many chunks overlap and not on the session's length, and a reader that is
 * dropped early has fetched little.
 */
public final class MergedReader implements Iterator<ObjectNode> {
    private record Match(ObjectNode record, Position position) {}

    private final RecordQuery query;
    private final Position after;
    private final Projection projection;
    private final NavigableSet<Cursor> cursors = new TreeSet<>(Cursor.ORDER);
    private final Deque<Match> ready = new ArrayDeque<>();
    private Position position;

    /** @param chunks all chunks of the session, or of the query's type, in the order in which they were written */
    public MergedReader(List<? extends StoredChunk> chunks, RecordQuery query) {
        this(chunks, query, Position.START);
    }

    /** Goes on after the {@link #position} of an earlier reader with the same query. Chunks may have been added since. */
    public MergedReader(List<? extends StoredChunk> chunks, RecordQuery query, Position after) {
        this(chunks, query, after, Projection.EVERYTHING);
    }

    /** Decodes only some keys of each record, which must include those that the query's conditions read. */
    public MergedReader(List<? extends StoredChunk> chunks, RecordQuery query, Position after, Projection projection) {
        this.query = query;
        this.projection = projection;
        this.after = after;
        position = after;
        for (StoredChunk chunk : ChunkSelection.select(chunks, query)) {
            if (chunk.lastTick() >= after.tick()) {
                cursors.add(new Cursor(chunk, cursors.size()));
            }
        }
    }

    /** Where the record that {@link #next} last gave is. */
    public Position position() {
        return position;
    }

    @Override
    public boolean hasNext() {
        while (ready.isEmpty() && !cursors.isEmpty() && cursors.first().tick() <= query.to()) {
            long tick = cursors.first().tick();
            RecordType type = cursors.first().chunk.type();
            merge(takeRows(tick, type), tick, type);
        }
        return !ready.isEmpty();
    }

    @Override
    public ObjectNode next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Match match = ready.remove();
        position = match.position();
        return match.record();
    }

    /** A completion has the tick and type of the record that it completes, so these rows hold all that must be merged. */
    private List<Row> takeRows(long tick, RecordType type) {
        List<Row> rows = new ArrayList<>();
        while (!cursors.isEmpty()
                && cursors.first().tick() == tick
                && cursors.first().chunk.type() == type) {
            Cursor cursor = cursors.first();
            cursors.remove(cursor);
            if (cursor.take(this, rows)) {
                cursors.add(cursor);
            }
        }
        return rows;
    }

    private void merge(List<Row> rows, long tick, RecordType type) {
        Completions completions = new Completions();
        IntPredicate matters = tick < query.from() ? reachingTheRange(rows) : index -> true;
        for (int index = 0; index < rows.size(); index++) {
            if (!matters.test(index)) {
                continue;
            }
            Row row = rows.get(index);
            ObjectNode record = row.record();
            boolean absorbed = row.hasId() && completions.absorb(record);
            if (!absorbed && !row.completion()) {
                ready.add(new Match(record, new Position(tick, type, index)));
            }
        }
        ready.removeIf(match -> match.position().compareTo(after) <= 0 || !query.matches(match.record()));
    }

    /** Most records that began before the range have also ended, which their outlines show at far less cost. */
    private IntPredicate reachingTheRange(List<Row> rows) {
        Completions completions = new Completions();
        List<ObjectNode> merged =
                rows.stream().map(row -> completions.mergedInto(row.outline())).toList();
        return index -> Records.reach(merged.get(index)) >= query.from();
    }

    /** The chunk's rows that may have a part in a match, in tick order. */
    private List<Row> load(StoredChunk chunk) {
        if (query.hasFilters() && !chunk.summary().mayMatch(query)) {
            return List.of();
        }
        return ChunkDecoder.decode(chunk.bytes(), projection).stream()
                .filter(row -> row.tick() >= after.tick() && mayMatter(row))
                .sorted(Comparator.comparingLong(Row::tick))
                .toList();
    }

    private boolean mayMatter(Row row) {
        return (query.peer() == null || query.peer().equals(row.peer()))
                && (row.hasId() || query.entity() == null || query.entity().equals(row.entity()))
                && (row.hasId() || row.tick() >= query.from() || row.mayOutlastItsTick());
    }

    /** How far one chunk has been read. */
    private static final class Cursor {
        static final Comparator<Cursor> ORDER = Comparator.comparingLong(Cursor::tick)
                .thenComparing(cursor -> cursor.chunk.type())
                .thenComparingInt(cursor -> cursor.sequence);

        final StoredChunk chunk;
        final int sequence;
        private @Nullable List<Row> rows;
        private int next;

        Cursor(StoredChunk chunk, int sequence) {
            this.chunk = chunk;
            this.sequence = sequence;
        }

        long tick() {
            return rows == null ? chunk.firstTick() : rows.get(next).tick();
        }

        /** Adds the rows of its tick, and returns whether it has any left. */
        boolean take(MergedReader reader, List<Row> taken) {
            long tick = tick();
            if (rows == null) {
                rows = reader.load(chunk);
            }
            while (next < rows.size() && rows.get(next).tick() == tick) {
                taken.add(rows.get(next++));
            }
            return next < rows.size();
        }
    }
}
