package dev.tickscope.server.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Deletes the bytes of chunks and files that nothing lists any more, a few in each transaction. In one, they would hold up every
 * writer, and H2 would need as much free space as they take.
 */
@Component
final class Dropped {
    private static final int BATCH_CHUNKS = 256;
    private static final int BATCH_BYTES = 2 << 20;

    private final JdbcClient jdbc;
    private final Writes writes;
    private final Usage usage;

    Dropped(JdbcClient jdbc, Writes writes, Usage usage) {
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

    boolean hasNoChunks() {
        return batch().isEmpty();
    }

    void deleteAll() {
        while (!hasNoChunks()) {
            writes.commitFromReserve(this::deleteBatch);
        }
        while (content().isPresent()) {
            writes.commitFromReserve(this::deleteParts);
        }
    }

    private Optional<String> content() {
        return jdbc.sql("select sha256 from dropped_contents fetch first row only")
                .query(String.class)
                .optional();
    }

    private void deleteParts() {
        long bytes = 0;
        for (Optional<String> content = content(); content.isPresent() && bytes < BATCH_BYTES; content = content()) {
            String sha256 = content.get();
            Optional<Map.Entry<Integer, Integer>> part = jdbc.sql(
                            "select start, octet_length(bytes) from content_parts where sha256 = ?"
                                    + " order by sha256, start fetch first row only")
                    .param(sha256)
                    .query((row, n) -> Map.entry(row.getInt(1), row.getInt(2)))
                    .optional();
            if (part.isEmpty()) {
                jdbc.sql("delete from dropped_contents where sha256 = ?")
                        .param(sha256)
                        .update();
            } else {
                jdbc.sql("delete from content_parts where sha256 = ? and start = ?")
                        .params(sha256, part.get().getKey())
                        .update();
                bytes += part.get().getValue();
            }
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
