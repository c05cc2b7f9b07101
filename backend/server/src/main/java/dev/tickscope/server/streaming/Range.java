package dev.tickscope.server.streaming;

import dev.tickscope.server.store.ChunkStore;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.WebSocketMessage;

/** The answer to one range request, message by message. */
final class Range {
    private final long request;
    private final Selection selection;
    private List<Long> needed = List.of();
    private @Nullable Iterator<Long> unsent;

    Range(long request, Selection selection) {
        this.request = request;
        this.selection = selection;
    }

    long request() {
        return request;
    }

    /** The next chunk, or the text message that ends the answer. */
    WebSocketMessage<?> next(String sessionId, ChunkStore chunks) {
        if (unsent == null) {
            needed = chunks.neededIds(sessionId, selection.types(), selection.from(), selection.to());
            unsent = selection.missing(needed).iterator();
        }
        if (!unsent.hasNext()) {
            return ServerMessages.done(request, needed);
        }
        long id = unsent.next();
        return ServerMessages.chunk(id, chunks.bytes(id));
    }
}
