package dev.tickscope.server.store;

import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Remembers which examples this store is still owed, even when its first start was cut short. */
@Component
public final class ExampleStore {
    public static final List<String> TAGS = List.of("example");

    private final JdbcClient jdbc;
    private final Writes writes;
    private final Ownership ownership;
    private final SessionStore sessions;

    public record Owed(String name, Instant createdAt) {}

    ExampleStore(JdbcClient jdbc, Writes writes, Ownership ownership, SessionStore sessions) {
        this.sessions = sessions;
        this.ownership = ownership;
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** The first call ever fixes the list, and dates the examples so that sessions list them in this order. */
    public List<Owed> owed(List<String> names) {
        if (!names.isEmpty() && isFirstStart()) {
            writes.commit(() -> list(names));
        }
        return jdbc.sql("select name, created_at from examples where not recorded order by created_at desc")
                .query((row, n) -> new Owed(row.getString(1), SessionRows.instant(row.getLong(2))))
                .list();
    }

    private boolean isFirstStart() {
        return jdbc.sql("select count(*) from examples").query(Long.class).single() == 0;
    }

    private void list(List<String> names) {
        // Another instance may have been quicker.
        if (isFirstStart()) {
            long createdAt = SessionRows.micros(Instant.now());
            for (String name : names) {
                jdbc.sql("insert into examples (name, created_at, recorded) values (?, ?, false)")
                        .params(name, createdAt--)
                        .update();
            }
        }
    }

    /** False when it has been recorded, or another instance is at it. It deletes what an earlier try has left. */
    public boolean claim(String name) {
        return sessions.deleteIf(
                name,
                () -> jdbc.sql("update examples set recorder = ? where name = ? and not recorded"
                                        + " and (recorder is null or recorder not in (select id from instances))")
                                .params(ownership.instance(), name)
                                .update()
                        > 0);
    }

    /** Whether the session is one that this store recorded for itself, and that nobody has made their own since. */
    public boolean isUntouched(Session session) {
        JsonNode header = sessions.header(session.id());
        return session.status() != Session.Status.LIVE
                && !session.pinned()
                && session.tags().equals(TAGS)
                && session.peerOffsets().isEmpty()
                && session.name().equals(header.path("name").asString(""))
                && session.description().equals(header.path("description").asString(""))
                && jdbc.sql("select count(*) > 0 from examples e where name = ? and created_at = ?"
                                + " and not exists (select 1 from notes where session_id = e.name)"
                                + " and not exists (select 1 from sweeps where session_id = e.name)")
                        .params(session.id(), SessionRows.micros(session.createdAt()))
                        .query(Boolean.class)
                        .single();
    }

    public void markRecorded(String name) {
        writes.commit(() -> jdbc.sql("update examples set recorded = true where name = ?")
                .param(name)
                .update());
    }
}
