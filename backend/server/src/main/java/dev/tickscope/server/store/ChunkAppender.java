package dev.tickscope.server.store;

import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.server.lifetimes.Lifetime;
import dev.tickscope.server.lifetimes.Lifetimes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Adds chunks to one session, from one thread, in groups that are stored whole or not at all. */
public final class ChunkAppender {
    private static final String COLUMNS =
            "chunk_id, record_type, first_tick, last_tick, needed_until, length_class, echo,"
                    + " summary, first_known, last_known, records";

    private record Placed(long id, long firstTick, long neededUntil) {}

    private final String sessionId;
    private final JdbcClient jdbc;
    private final Writes writes;
    private final Lifetimes lifetimes = new Lifetimes();
    private final Map<Lifetime, Placed> placed = new HashMap<>();
    private final List<Lifetimes.Entry> group = new ArrayList<>();
    private final SnapshotStore snapshots;
    private final Ownership ownership;
    private final ChunkStore chunks;
    private final List<Snapshot> groupSnapshots = new ArrayList<>();
    private long groupRecords;

    ChunkAppender(
            String sessionId,
            JdbcClient jdbc,
            Writes writes,
            SnapshotStore snapshots,
            Ownership ownership,
            ChunkStore chunks) {
        this.ownership = ownership;
        this.chunks = chunks;
        this.snapshots = snapshots;
        this.sessionId = sessionId;
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** Encodes the chunk, so that a commit keeps other writers waiting no longer than it must. */
    public void add(Chunk chunk) {
        group.addAll(lifetimes.add(chunk));
        groupRecords += chunk.rows() - chunk.completions();
    }

    public void add(Snapshot snapshot) {
        groupSnapshots.add(snapshot);
    }

    /**
     * Begins a fork with its parent's chunks and snapshots, in one transaction with {@code create}.
     *
     * @throws NotFoundException when the parent has been deleted
     */
    public void inherit(Inheritance from, Runnable create) {
        for (ChunkStore.Listed chunk : from.stillNeeded()) {
            placed.put(
                    lifetimes.inherit(Chunk.read(chunk), chunk.isEcho()),
                    new Placed(chunk.id(), chunk.firstTick(), chunk.reach()));
        }
        writes.commit(sessionId, () -> {
            create.run();
            if (from.tick() > 0) {
                share(from);
                commit(0, from.tick() - 1L);
            }
        });
    }

    /** Goes on from all the chunks that the session has, given in their order. */
    public void resume(List<ChunkStore.Listed> stored, Consumer<Chunk> reader) {
        Deque<Lifetimes.Entry> expected = new ArrayDeque<>();
        for (ChunkStore.Listed listed : stored) {
            if (!listed.isEcho()) {
                Chunk chunk = Chunk.read(listed);
                reader.accept(chunk);
                // The same chunks call for the same echoes, which were stored right after it.
                expected.addAll(lifetimes.add(chunk));
            }
            placed.put(expected.remove().lifetime(), new Placed(listed.id(), listed.firstTick(), listed.reach()));
        }
    }

    private void share(Inheritance from) {
        if (jdbc.sql("select 1 from sessions where id = ?")
                .param(from.parentId())
                .query(Integer.class)
                .optional()
                .isEmpty()) {
            throw NotFoundException.session(from.parentId());
        }
        jdbc.sql("insert into session_chunks (session_id, " + COLUMNS + ") select cast(? as varchar), " + COLUMNS
                        + " from session_chunks where session_id = ? and last_known < ?")
                .params(sessionId, from.parentId(), from.tick())
                .update();
        groupRecords = jdbc.sql(
                        "select coalesce(sum(records), 0) from session_chunks where session_id = ? and not echo")
                .param(sessionId)
                .query(Long.class)
                .single();
        snapshots.share(from.parentId(), sessionId, from.tick());
    }

    /**
     * Stores what was added, and makes these the session's ticks. After a failure the appender is of no more use.
     *
     * @throws NotFoundException when the session has been deleted
     */
    public void commit(long firstTick, long lastTick) {
        writes.commit(sessionId, () -> {
            ownership.require(sessionId);
            jdbc.sql("update sessions set first_tick = ?, last_tick = ?, record_count = record_count + ?"
                            + " where id = ?")
                    .params(firstTick, lastTick, groupRecords, sessionId)
                    .update();

            group.forEach(this::insert);

            lifetimes.takeChanged().forEach(this::update);
            groupSnapshots.forEach(snapshot -> snapshots.add(sessionId, snapshot));
        });
        groupSnapshots.clear();
        group.clear();
        groupRecords = 0;
    }

    private void insert(Lifetimes.Entry entry) {
        Chunk chunk = entry.chunk();
        long id = chunks.insert(chunk.bytes());
        long until = entry.lifetime().neededUntil();
        jdbc.sql("insert into session_chunks (session_id, " + COLUMNS + ") values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                .params(sessionId, id, chunk.type().name(), chunk.firstTick(), chunk.lastTick(), until)
                .params(
                        LengthClass.of(chunk.firstTick(), until),
                        entry.echo(),
                        chunk.summary().toBytes())
                .params(chunk.firstKnown(), chunk.lastKnown(), chunk.rows() - chunk.completions())
                .update();
        placed.put(entry.lifetime(), new Placed(id, chunk.firstTick(), until));
    }

    private void update(Lifetime lifetime) {
        Placed old = Objects.requireNonNull(placed.get(lifetime));
        long until = lifetime.neededUntil();
        if (until != old.neededUntil()) {
            jdbc.sql("update session_chunks set needed_until = ?, length_class = ?"
                            + " where session_id = ? and chunk_id = ?")
                    .params(until, LengthClass.of(old.firstTick(), until), sessionId, old.id())
                    .update();
            placed.put(lifetime, new Placed(old.id(), old.firstTick(), until));
        }
    }
}
