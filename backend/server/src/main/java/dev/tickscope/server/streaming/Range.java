package dev.tickscope.server.streaming;

import dev.tickscope.server.store.ChunkStore;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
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
            needed = new ArrayList<>(chunks.neededIds(sessionId, selection.types(), selection.from(), selection.to()));
            unsent = selection.missing(needed).iterator();
        }
        while (unsent.hasNext()) {
            Long id = unsent.next();
            Optional<byte[]> bytes = chunks.soundBytes(sessionId, id);
            if (bytes.isPresent()) {
                return ServerMessages.chunk(id, bytes.get());
            }
            needed.remove(id);
        }
        return ServerMessages.done(request, needed);
    }
}
