package dev.tickscope.server.store;

import dev.tickscope.recording.simulator.Snapshot;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The snapshots that forks start from. They are files of their session, so a fork shares those that it inherits. */
@Component
public final class SnapshotStore {
    private static final String OF_SESSION = "session_files where session_id = ? and kind = 'SNAPSHOT'";

    private final JdbcClient jdbc;
    private final Writes writes;
    private final FileStore files;
    private final ContentStore contents;

    SnapshotStore(JdbcClient jdbc, Writes writes, FileStore files, ContentStore contents) {
        this.contents = contents;
        this.jdbc = jdbc;
        this.writes = writes;
        this.files = files;
    }

    /** Whether these rules are known to give the session's records, and so made its snapshots. */
    public boolean madeBy(String sessionId, String rulesVersion) {
        return jdbc.sql("select 1 from sessions where id = ? and rules_version = ?")
                .params(sessionId, rulesVersion)
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    /**
     * Keeps these snapshots in place of any others.
     *
     * @param rulesVersion the rules that are known to give all the session's records, if any are
     */
    public void replace(String sessionId, @Nullable String rulesVersion, List<Snapshot> snapshots) {
        writes.commit(() -> {
            if (jdbc.sql("update sessions set rules_version = ? where id = ?")
                            .param(rulesVersion)
                            .param(sessionId)
                            .update()
                    == 0) {
                throw NotFoundException.session(sessionId);
            }
            contents.dropUnused(contents.unname(OF_SESSION, sessionId));
            snapshots.forEach(snapshot -> add(sessionId, snapshot));
        });
    }

    /** The latest one that was taken before this tick was simulated. */
    public Optional<Snapshot> latest(String sessionId, int tick) {
        return jdbc.sql("select max(name) from " + OF_SESSION + " and name <= ?")
                .params(sessionId, name(Math.max(0, tick)))
                .query(String.class)
                .optional()
                .flatMap(name -> files.read(sessionId, FileKind.SNAPSHOT, name)
                        .map(bytes -> new Snapshot(Integer.parseInt(name), bytes)));
    }

    void add(String sessionId, Snapshot snapshot) {
        files.attach(sessionId, FileKind.SNAPSHOT, Map.of(name(snapshot.tick), snapshot.bytes));
    }

    void share(String parentId, String forkId, int tick) {
        jdbc.sql(
                        "insert into session_files (session_id, kind, name, sha256) select cast(? as varchar), kind, name, sha256 from "
                                + OF_SESSION + " and name <= ?")
                .params(forkId, parentId, name(tick))
                .update();
    }

    /** These sort as their ticks do. */
    private static String name(int tick) {
        return String.format(Locale.ROOT, "%010d", tick);
    }
}
