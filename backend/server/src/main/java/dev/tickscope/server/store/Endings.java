package dev.tickscope.server.store;

import dev.tickscope.server.database.StoreUnavailableException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Ends live sessions. An end that cannot be stored now is shown at once, and stored when the database allows. */
@Component
public final class Endings {
    private static final Ending ORPHANED =
            new Ending(Session.Status.INTERRUPTED, "the service that was recording it died");

    private final JdbcClient jdbc;
    private final Writes writes;
    private final SessionStore sessions;
    private final Ownership ownership;
    private final Map<String, Ending> unstored;
    private final Map<String, String> reasons = new ConcurrentHashMap<>();

    Endings(JdbcClient jdbc, Writes writes, SessionStore sessions, Ownership ownership) {
        this.jdbc = jdbc;
        this.writes = writes;
        this.sessions = sessions;
        this.ownership = ownership;
        this.unstored = sessions.unstoredEndings();
    }

    /** Does nothing unless the session is live on this instance. A refused import and an unfinished restore go. */
    public void end(String id, Session.Status status, @Nullable String failure) {
        unstored.put(
                id,
                new Ending(
                        status, failure == null && status == Session.Status.INTERRUPTED ? reasons.get(id) : failure));
        try {
            store(id);
        } catch (StoreUnavailableException e) {
            writes.tellListeners(id);
        }
    }

    /** A session that is interrupted during {@code stop} gets this as its reason. */
    public void explain(String id, String why, Runnable stop) {
        reasons.put(id, why);
        try {
            stop.run();
        } finally {
            reasons.remove(id);
        }
    }

    /** Call it within a commit. It makes the session live on this instance. */
    public void reopen(String id) {
        unstored.remove(id);
        ownership.take(id);
        sessions.end(id, Session.Status.LIVE, null);
    }

    /** For a session whose instance does not answer. */
    public void force(String id, String why) {
        writes.commitFromReserve(() -> seize(id, new Ending(Session.Status.INTERRUPTED, why)));
    }

    /** Stores the ends that are owed, and ends the sessions of instances that have died. */
    void catchUp() {
        unstored.keySet().forEach(this::store);
        if (!ownership.orphans().isEmpty()) {
            writes.commitFromReserve(() -> ownership.orphans().forEach(id -> seize(id, ORPHANED)));
        }
    }

    private void store(String id) {
        Ending ending = unstored.get(id);
        writes.commitFromReserve(() -> {
            // It may have been reopened during the wait for a turn.
            if (ending != null && ending.equals(unstored.get(id)) && ownership.owns(id)) {
                endIfLive(id, ending);
            }
        });
        if (ending != null) {
            unstored.remove(id, ending);
        }
    }

    private void seize(String id, Ending ending) {
        ownership.take(id);
        endIfLive(id, ending);
    }

    private void endIfLive(String id, Ending ending) {
        jdbc.sql("select source from sessions where id = ? and status = 'LIVE'")
                .param(id)
                .query((row, n) -> Session.Source.valueOf(row.getString(1)))
                .optional()
                .ifPresent(source -> {
                    if (source == Session.Source.RESTORE
                            || (source == Session.Source.IMPORT && ending.status() == Session.Status.FAILED)) {
                        sessions.unlist(id);
                    } else {
                        sessions.end(id, ending.status(), ending.failure());
                    }
                });
    }
}
