package dev.tickscope.server.store;

import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.server.lifetimes.Lifetime;
import dev.tickscope.server.lifetimes.Lifetimes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;

/** Adds chunks to one session, from one thread, in groups that are stored whole or not at all. */
public final class ChunkAppender {
    private record Placed(long id, long firstTick, long neededUntil) {}

    private final String sessionId;
    private final JdbcClient jdbc;
    private final Writes writes;
    private final Lifetimes lifetimes = new Lifetimes();
    private final Map<Lifetime, Placed> placed = new HashMap<>();
    private final List<Lifetimes.Entry> group = new ArrayList<>();
    private long groupRecords;

    ChunkAppender(String sessionId, JdbcClient jdbc, Writes writes) {
        this.sessionId = sessionId;
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** Encodes the chunk, so that a commit keeps other writers waiting no longer than it must. */
    public void add(Chunk chunk) {
        group.addAll(lifetimes.add(chunk));
        groupRecords += chunk.rows() - chunk.completions();
    }

    /**
     * Stores what was added, and makes these the session's ticks. After a failure the appender is of no more use.
     *
     * @throws NotFoundException when the session has been deleted
     */
    public void commit(long firstTick, long lastTick) {
        writes.commit(sessionId, () -> {
            int found = jdbc.sql("update sessions set first_tick = ?, last_tick = ?, record_count = record_count + ?"
                            + " where id = ?")
                    .params(firstTick, lastTick, groupRecords, sessionId)
                    .update();
            if (found == 0) {
                throw NotFoundException.session(sessionId);
            }
            group.forEach(this::insert);
            lifetimes.takeChanged().forEach(this::update);
        });
        group.clear();
        groupRecords = 0;
    }

    private void insert(Lifetimes.Entry entry) {
        Chunk chunk = entry.chunk();
        var key = new GeneratedKeyHolder();
        jdbc.sql("insert into chunks (bytes) values (?)").param(chunk.bytes()).update(key, "id");
        long id = Objects.requireNonNull(key.getKey()).longValue();
        long until = entry.lifetime().neededUntil();
        jdbc.sql("insert into session_chunks (session_id, chunk_id, record_type, first_tick, last_tick, needed_until,"
                        + " length_class, echo, summary) values (?, ?, ?, ?, ?, ?, ?, ?, ?)")
                .params(sessionId, id, chunk.type().name(), chunk.firstTick(), chunk.lastTick(), until)
                .params(
                        LengthClass.of(chunk.firstTick(), until),
                        entry.echo(),
                        chunk.summary().toBytes())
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
