package dev.tickscope.server.store;

import java.sql.Connection;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Keeps many small commits from bloating the file. Each writes a block of whole pages, most of which the next commit
 * replaces, and H2 reuses a block only when none of it is alive. So the few living pages are moved out, which H2 does
 * by itself only when it may also delay its writes.
 */
@Component
final class Compaction {
    private static final int EVERY_COMMITS = 20;
    private static final int BELOW_PERCENT_ALIVE = 80;
    private static final int MAX_MOVED_BYTES = 1 << 20;

    private final JdbcTemplate jdbc;
    private long commits;

    Compaction(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Call it in each transaction, whose commit then writes the moved pages. */
    void takeTurn() {
        if (++commits % EVERY_COMMITS == 0) {
            jdbc.execute((Connection connection) -> ((SessionLocal)
                            connection.unwrap(JdbcConnection.class).getSession())
                    .getDatabase()
                    .getStore()
                    .getMvStore()
                    .compact(BELOW_PERCENT_ALIVE, MAX_MOVED_BYTES));
        }
    }
}
