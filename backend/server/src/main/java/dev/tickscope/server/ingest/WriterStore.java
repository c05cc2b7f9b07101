package dev.tickscope.server.ingest;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each writer's progress. A session that has no writer was not made by ingest. */
@Component
final class WriterStore {
    private final JdbcClient jdbc;

    WriterStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    boolean hasAny(String sessionId) {
        return jdbc.sql("select count(*) > 0 from ingest_writers where session_id = ?")
                .param(sessionId)
                .query(Boolean.class)
                .single();
    }

    /** Whether a writer besides this one has yet to close. */
    boolean hasOthersOpen(String sessionId, String name) {
        return jdbc.sql("select count(*) > 0 from ingest_writers where session_id = ? and name <> ? and not finished")
                .params(sessionId, name)
                .query(Boolean.class)
                .single();
    }

    Optional<Writer> find(String sessionId, String name) {
        return jdbc.sql("select * from ingest_writers where session_id = ? and name = ?")
                .params(sessionId, name)
                .query((row, n) -> {
                    var writer = new Writer(name);
                    writer.peer = row.getString("peer");
                    writer.lines = row.getLong("lines");
                    writer.highestTick = row.getObject("highest_tick", Long.class);
                    writer.finished = row.getBoolean("finished");
                    return writer;
                })
                .optional();
    }

    /** Call it in the transaction that stores those lines. */
    void save(String sessionId, Writer writer) {
        List<@Nullable Object> values =
                Arrays.asList(writer.peer, writer.lines, writer.highestTick, writer.finished, sessionId, writer.name);
        int found = jdbc.sql("update ingest_writers set peer = ?, lines = ?, highest_tick = ?, finished = ?"
                        + " where session_id = ? and name = ?")
                .params(values)
                .update();
        if (found == 0) {
            jdbc.sql("insert into ingest_writers (peer, lines, highest_tick, finished, session_id, name)"
                            + " values (?, ?, ?, ?, ?, ?)")
                    .params(values)
                    .update();
        }
    }
}
