package dev.tickscope.server.streaming;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.SessionStore;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;

/**
 * The only writer to one viewer's socket. It holds one chunk at a time and no database connection while it sends, so a
 * viewer that stops reading stops nothing but this thread.
 */
final class Sender implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Sender.class);
    private static final CloseStatus NO_SESSION = new CloseStatus(4404, "there is no such session");

    private final WebSocketSession socket;
    private final Wants wants;
    private final SessionStore sessions;
    private final ChunkStore chunks;

    Sender(WebSocketSession socket, Wants wants, SessionStore sessions, ChunkStore chunks) {
        this.socket = socket;
        this.wants = wants;
        this.sessions = sessions;
        this.chunks = chunks;
    }

    @Override
    public void run() {
        try (socket) {
            sendUntilClosed();
        } catch (IOException | InterruptedException | IllegalStateException e) {
            // The last is Tomcat's word for a send on a closed socket.
            LOG.debug("A viewer left", e);
        }
    }

    private void sendUntilClosed() throws IOException, InterruptedException {
        try {
            while (wants.isOpen()) {
                if (!sendOneOfEach()) {
                    wants.awaitNews();
                }
            }
            socket.close(CloseStatus.GOING_AWAY);
        } catch (NotFoundException e) {
            send(ServerMessages.error(null, "there is no session '" + wants.sessionId() + "'"));
            socket.close(NO_SESSION);
        } catch (RuntimeException e) {
            if (wants.isOpen() && socket.isOpen()) {
                LOG.error("Cannot stream session {}", wants.sessionId(), e);
                socket.close(CloseStatus.SERVER_ERROR);
            }
        }
    }

    /** Taking turns keeps a long backlog of following from holding up a range, and the other way round. */
    private boolean sendOneOfEach() throws IOException {
        boolean sent = send(wants.updates().next(wants.sessionId(), sessions, chunks));
        sent |= send(wants.takeError());
        Range range = wants.firstRange();
        if (range != null) {
            WebSocketMessage<?> message = range.next(wants.sessionId(), chunks);
            if (message instanceof TextMessage) {
                wants.finished(range);
            }
            sent |= send(message);
        }
        return sent;
    }

    private boolean send(@Nullable WebSocketMessage<?> message) throws IOException {
        if (message != null) {
            socket.sendMessage(message);
        }
        return message != null;
    }
}
