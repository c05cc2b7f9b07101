package dev.tickscope.server.findings;

import dev.tickscope.recording.chunk.FieldCatalogue;
import dev.tickscope.recording.chunk.FieldCatalogue.KnownField;
import dev.tickscope.recording.findings.Finder;
import dev.tickscope.recording.findings.Finding;
import dev.tickscope.recording.findings.Scale;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import java.time.Instant;
import java.util.List;

/** One pass over a session's chunks, which goes on from where it stopped as more are stored. */
final class Survey {
    record Result(List<Finding> findings, List<KnownField> fields) {}

    private final String sessionId;
    private final Instant createdAt;
    private final Finder finder;
    private final FieldCatalogue catalogue = new FieldCatalogue();
    private long newestChunk = Long.MIN_VALUE;

    Survey(Session session) {
        sessionId = session.id();
        createdAt = session.createdAt();
        finder = new Finder(new Scale(session.tickRate().doubleValue(), session.units(), session.up()));
    }

    /** False for a later session that has been given a deleted one's id. */
    boolean isOf(Session session) {
        return createdAt.equals(session.createdAt());
    }

    synchronized void catchUp(ChunkStore chunks) {
        List<ChunkStore.Listed> stored = chunks.after(sessionId, newestChunk);
        List<ChunkStore.Listed> fresh =
                stored.stream().filter(chunk -> !chunk.isEcho()).toList();
        finder.add(fresh);
        fresh.forEach(catalogue::add);
        newestChunk = stored.stream().mapToLong(ChunkStore.Listed::id).max().orElse(newestChunk);
    }

    synchronized boolean hadLateRecords() {
        return finder.hadLateRecords();
    }

    synchronized Result result() {
        return new Result(finder.findings(), catalogue.fields());
    }
}
