package dev.tickscope.server.play;

import jakarta.websocket.Session;
import java.util.Objects;
import org.apache.tomcat.websocket.Constants;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** Joins a player's WebSocket to its game. */
@Component
final class GameSockets extends TextWebSocketHandler implements WebSocketConfigurer {
    private static final CloseStatus NO_GAME = new CloseStatus(4404, "this session is not being played");
    private static final CloseStatus TAKEN = new CloseStatus(4409, "somebody else is playing");
    private static final CloseStatus FLOODED = CloseStatus.POLICY_VIOLATION.withReason("too many messages are waiting");
    /** The game's own thread sends, and whoever stops the game waits for that thread. */
    private static final long SEND_TIMEOUT_MS = 5000;

    private static final String GAME = "game";

    private final Games games;

    GameSockets(Games games) {
        this.games = games;
    }

    /** Every request's origin has been checked already, in a way that holds behind a proxy too. */
    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(this, "/ws/v1/games/*").setAllowedOrigins("*");
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession socket) {
        Objects.requireNonNull(((NativeWebSocketSession) socket).getNativeSession(Session.class))
                .getUserProperties()
                .put(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY, SEND_TIMEOUT_MS);
        String path = Objects.requireNonNull(socket.getUri()).getPath();
        var player = new SocketPlayer(socket);
        Game game = games.find(path.substring(path.lastIndexOf('/') + 1)).orElse(null);
        if (game == null) {
            player.close(NO_GAME);
        } else if (game.join(player)) {
            socket.getAttributes().put(GAME, game);
        } else {
            player.close(TAKEN);
        }
    }

    @Override
    protected void handleTextMessage(WebSocketSession socket, TextMessage message) {
        if (socket.getAttributes().get(GAME) instanceof Game game && !game.post(message.getPayload())) {
            new SocketPlayer(socket).close(FLOODED);
        }
    }
}
