package dev.tickscope.server.streaming;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.WebSocketMessage;

/** The session each time it changes and, for a viewer that follows, the new chunks before it. */
final class Updates {
    private final @Nullable Selection followed;
    private final AtomicBoolean stale = new AtomicBoolean(true);
    private final Deque<Long> unsent = new ArrayDeque<>();
    private @Nullable Session afterChunks;
    private @Nullable Long newestSeen;

    Updates(@Nullable Selection followed) {
        this.followed = followed;
    }

    /** Any thread may call this. */
    void markStale() {
        stale.set(true);
    }

    /** Null when the viewer is up to date. */
    @Nullable
    WebSocketMessage<?> next(String sessionId, SessionStore sessions, ChunkStore chunks) {
        if (afterChunks == null && stale.getAndSet(false)) {
            // Read before the chunks, so that they cover every tick that it announces.
            afterChunks = sessions.get(sessionId);
            if (followed != null) {
                unsent.addAll(followed.missing(newChunks(sessionId, followed, chunks)));
            }
        }
        for (Long id = unsent.poll(); id != null; id = unsent.poll()) {
            Optional<byte[]> bytes = chunks.soundBytes(sessionId, id);
            if (bytes.isPresent()) {
                return ServerMessages.chunk(id, bytes.get());
            }
        }
        Session session = afterChunks;
        afterChunks = null;
        return session == null ? null : ServerMessages.session(session, followed);
    }

    private List<Long> newChunks(String sessionId, Selection selection, ChunkStore chunks) {
        long newest = chunks.newestId();
        List<Long> ids = newestSeen == null
                ? chunks.neededIds(sessionId, selection.types(), selection.from(), selection.to())
                : chunks.idsAfter(sessionId, selection.types(), newestSeen);
        newestSeen = ids.isEmpty() ? newest : Math.max(newest, ids.get(ids.size() - 1));
        return ids;
    }
}
