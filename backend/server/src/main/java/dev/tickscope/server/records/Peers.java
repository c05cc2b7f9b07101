package dev.tickscope.server.records;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the records say of a session's peers. */
@Component
final class Peers {
    private final ChunkStore chunks;
    private final RecordReads reads;

    /** On the peer's own clock, and null while it has no records. */
    record PeerTicks(
            String name, @Nullable Long firstTick, @Nullable Long lastTick) {}

    Peers(ChunkStore chunks, RecordReads reads) {
        this.chunks = chunks;
        this.reads = reads;
    }

    /** Of the peers that have states and send no moves, the one named {@code server} or else the first. */
    String server(Session session) {
        if (session.simulated() || has(session, RecordType.STATE, Records.DEFAULT_PEER)) {
            return Records.DEFAULT_PEER;
        }
        return session.peers().stream()
                .filter(peer -> has(session, RecordType.STATE, peer) && !has(session, RecordType.MOVE, peer))
                .findFirst()
                .orElse(Records.DEFAULT_PEER);
    }

    private boolean has(Session session, RecordType type, String peer) {
        return reads.stream(session.id(), all(type, peer)).findFirst().isPresent();
    }

    List<PeerTicks> ticks(Session session) {
        List<ChunkStore.Listed> all = chunks.all(session.id());
        return session.peers().stream()
                .map(peer -> new PeerTicks(peer, end(all, peer, -1), end(all, peer, 1)))
                .toList();
    }

    /** The peer's last tick, or with -1 its first. It reads chunks from that end until none can hold a further one. */
    private static @Nullable Long end(List<? extends StoredChunk> all, String peer, int direction) {
        ToLongFunction<StoredChunk> edge = direction > 0 ? StoredChunk::lastTick : StoredChunk::firstTick;
        Comparator<Long> outward = direction > 0 ? Comparator.naturalOrder() : Comparator.reverseOrder();
        Long end = null;
        for (StoredChunk chunk : all.stream()
                .sorted(Comparator.comparing(edge::applyAsLong, outward.reversed()))
                .toList()) {
            if (end != null && outward.compare(edge.applyAsLong(chunk), end) <= 0) {
                break;
            }
            if (!chunk.summary().mayMatch(all(null, peer))) {
                continue;
            }
            var table = new ChunkTable(chunk.bytes());
            for (int row = 0; row < table.size(); row++) {
                if (table.series(row).peer().equals(peer)
                        && (end == null || outward.compare(table.tick(row), end) > 0)) {
                    end = table.tick(row);
                }
            }
        }
        return end;
    }

    private static RecordQuery all(@Nullable RecordType type, String peer) {
        return new RecordQuery(type, peer, null, Long.MIN_VALUE, Long.MAX_VALUE, List.of());
    }
}
