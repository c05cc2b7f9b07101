package dev.tickscope.server.streaming;

import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.websocket.Session;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.tomcat.websocket.Constants;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** Gives each viewer's connection a list of what it wants, and a thread of its own that sends it. */
@Component
final class ViewerSockets extends TextWebSocketHandler {
    private static final int MAX_CONNECTIONS = 128;
    private static final int MAX_MESSAGE_CHARACTERS = 256 * 1024;

    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final Map<String, Wants> bySocket = new ConcurrentHashMap<>();

    ViewerSockets(SessionStore sessions, ChunkStore chunks, Writes writes, MeterRegistry meters) {
        this.sessions = sessions;
        this.chunks = chunks;
        Gauge.builder("tickscope.viewers", bySocket, Map::size)
                .description("Connected viewers")
                .register(meters);
        writes.onSessionChange(id -> bySocket.values().forEach(wants -> wants.sessionChanged(id)));
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) throws IOException {
        String path = Objects.requireNonNull(socket.getUri()).getPath();
        var wants = new Wants(path.substring(path.lastIndexOf('/') + 1));
        if (!admit(socket, wants)) {
            socket.close(CloseStatus.SERVICE_OVERLOAD.withReason("the limit is " + MAX_CONNECTIONS + " connections"));
            return;
        }
        socket.setTextMessageSizeLimit(MAX_MESSAGE_CHARACTERS);
        // A paused tab may stop reading for hours, and Tomcat would give up on it after 20 seconds.
        Objects.requireNonNull(((NativeWebSocketSession) socket).getNativeSession(Session.class))
                .getUserProperties()
                .put(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY, -1L);
        var thread = new Thread(new Sender(socket, wants, sessions, chunks), "viewer-" + socket.getId());
        thread.setDaemon(true);
        thread.start();
    }

    private synchronized boolean admit(WebSocketSession socket, Wants wants) {
        return bySocket.size() < MAX_CONNECTIONS && bySocket.put(socket.getId(), wants) == null;
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        Wants wants = bySocket.get(socket.getId());
        if (wants != null) {
            ClientMessages.apply(message.getPayload(), wants);
        }
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        Wants wants = bySocket.remove(socket.getId());
        if (wants != null) {
            wants.close();
        }
    }

    /** The database closes before the sockets do. */
    @EventListener(ContextClosedEvent.class)
    void closeAll() {
        bySocket.values().forEach(Wants::close);
    }
}
