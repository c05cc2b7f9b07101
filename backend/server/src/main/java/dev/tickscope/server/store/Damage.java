package dev.tickscope.server.store;

import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.chunk.ChunkHeader;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.DamagedChunkException;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The stored chunks that have been found damaged, which readers then leave out. It is kept in memory alone: noting it
 * needs no write to a disk that may be failing, and a chunk that reads well after a restart is not lost.
 */
@Component
final class Damage {
    private static final Logger LOG = LoggerFactory.getLogger(Damage.class);

    private final JdbcClient jdbc;
    private final Writes writes;
    private final Set<Long> lost = ConcurrentHashMap.newKeySet();
    private final Set<Long> withoutSummary = ConcurrentHashMap.newKeySet();

    Damage(JdbcClient jdbc, Writes writes) {
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** Checks one of the session's chunks, and tells the session's viewers if it is newly lost. */
    boolean isSound(String sessionId, long chunkId, byte[] bytes) {
        try {
            ChunkHeader.read(bytes);
            return true;
        } catch (DamagedChunkException e) {
            if (lost.add(chunkId)) {
                LOG.warn(
                        "Session {} lacks records of ticks {}: {}",
                        sessionId,
                        MissingTicks.describe(missingTicks().getOrDefault(sessionId, List.of())),
                        e.getMessage());
                writes.tellListeners(sessionId);
            }
            return false;
        }
    }

    /** A summary only saves work, so its chunk is read without it. */
    void checkSummary(long chunkId, ChunkSummary summary) {
        if (!summary.isSound()) {
            withoutSummary.add(chunkId);
        }
    }

    boolean isLost(long chunkId) {
        return lost.contains(chunkId);
    }

    boolean lacksSummary(long chunkId) {
        return withoutSummary.contains(chunkId);
    }

    /** By session. A fork lacks what its parent lacks in the chunks that they share. */
    Map<String, List<MissingTicks>> missingTicks() {
        Map<String, List<MissingTicks>> found = new HashMap<>();
        if (!lost.isEmpty()) {
            jdbc.sql("select session_id, first_tick, last_tick from session_chunks where chunk_id = any(?)")
                    .param(lost.toArray(Long[]::new))
                    .query((ResultSet row) -> {
                        found.computeIfAbsent(row.getString(1), id -> new ArrayList<>())
                                .add(new MissingTicks(row.getLong(2), row.getLong(3)));
                    });
        }
        found.replaceAll((id, ticks) -> MissingTicks.joined(List.of(), ticks));
        return found;
    }
}
