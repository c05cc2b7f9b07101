package dev.tickscope.server.ingest;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.tomcat.websocket.Constants;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.socket.server.support.DefaultHandshakeHandler;

/** Where games stream their records, as docs/ingest.md describes. */
@Component
final class IngestSockets extends TextWebSocketHandler implements WebSocketConfigurer {
    private static final int MAX_CONNECTIONS = 128;
    private static final int PART_CHARACTERS = 64 << 10;

    private final Feeds feeds;
    private final Map<String, Connection> bySocket = new ConcurrentHashMap<>();

    IngestSockets(Feeds feeds, MeterRegistry meters) {
        this.feeds = feeds;
        Gauge.builder("tickscope.ingest.connections", bySocket, Map::size)
                .description("Connected games")
                .register(meters);
    }

    /** Every request's origin has been checked already, in a way that holds behind a proxy too. */
    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(this, "/ws/v1/ingest")
                .setAllowedOrigins("*")
                .setHandshakeHandler(new DefaultHandshakeHandler(new CloseNotice()));
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        var outbox = new Outbox(socket);
        var connection = new Connection(feeds, outbox);
        if (admit(socket, connection)) {
            socket.setTextMessageSizeLimit(PART_CHARACTERS);
            CloseNotice.listen(socket, code -> connection.closing(code == CloseStatus.NORMAL.getCode()));
        } else {
            outbox.refuse(1, "the limit is " + MAX_CONNECTIONS + " connections", CloseStatus.SERVICE_OVERLOAD);
        }
        // A game may stop reading for as long as a debugger holds it, and Tomcat would give up after 20 seconds.
        Objects.requireNonNull(((NativeWebSocketSession) socket).getNativeSession(jakarta.websocket.Session.class))
                .getUserProperties()
                .put(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY, -1L);
        var thread = new Thread(outbox, "ingest-" + socket.getId());
        thread.setDaemon(true);
        thread.start();
    }

    private synchronized boolean admit(WebSocketSession socket, Connection connection) {
        return bySocket.size() < MAX_CONNECTIONS && bySocket.put(socket.getId(), connection) == null;
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage part) {
        Connection connection = bySocket.get(socket.getId());
        if (connection != null) {
            connection.read(part.getPayload(), part.isLast());
        }
    }

    @Override
    public void afterConnectionClosed(WebSocketSession socket, CloseStatus status) {
        Connection connection = bySocket.remove(socket.getId());
        if (connection != null) {
            connection.leave(false);
        }
    }
}
