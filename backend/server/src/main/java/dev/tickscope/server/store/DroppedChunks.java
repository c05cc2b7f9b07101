package dev.tickscope.server.store;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Deletes the chunks that no session lists any more, a few in each transaction. In one, they would hold up every
 * writer, and H2 would need as much free space as they take.
 */
@Component
final class DroppedChunks {
    private static final int BATCH_CHUNKS = 256;
    private static final int BATCH_BYTES = 2 << 20;

    private final JdbcClient jdbc;
    private final Writes writes;
    private final Usage usage;

    DroppedChunks(JdbcClient jdbc, Writes writes, Usage usage) {
        this.jdbc = jdbc;
        this.writes = writes;
        this.usage = usage;
    }

    /** Call it within a commit. */
    void detachAll(String sessionId) {
        jdbc.sql("insert into dropped_chunks (id) select chunk_id from session_chunks own where session_id = ?"
                        + " and not exists (select 1 from session_chunks other"
                        + " where other.chunk_id = own.chunk_id and other.session_id <> own.session_id)")
                .param(sessionId)
                .update();
        jdbc.sql("delete from session_chunks where session_id = ?")
                .param(sessionId)
                .update();
    }

    boolean isEmpty() {
        return batch().isEmpty();
    }

    void deleteAll() {
        while (!isEmpty()) {
            writes.commitFromReserve(this::deleteBatch);
        }
    }

    private List<Long> batch() {
        return jdbc.sql("select id from dropped_chunks order by id fetch first " + BATCH_CHUNKS + " rows only")
                .query((row, n) -> row.getLong(1))
                .list();
    }

    private void deleteBatch() {
        long bytes = 0;
        long last = Long.MIN_VALUE;
        for (long id : batch()) {
            bytes += jdbc.sql("select octet_length(bytes) from chunks where id = ?")
                    .param(id)
                    .query(Long.class)
                    .optional()
                    .orElse(0L);
            last = id;
            if (bytes >= BATCH_BYTES) {
                break;
            }
        }
        jdbc.sql("delete from chunks where id in (select id from dropped_chunks where id <= ?)")
                .param(last)
                .update();
        jdbc.sql("delete from dropped_chunks where id <= ?").param(last).update();
        usage.add(-bytes);
    }
}
