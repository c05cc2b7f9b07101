package dev.tickscope.server.play;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;
import tools.jackson.databind.node.ObjectNode;

/** A player at the other end of a WebSocket. */
record SocketPlayer(WebSocketSession socket) implements Player {
    private static final Logger LOG = LoggerFactory.getLogger(SocketPlayer.class);

    @Override
    public boolean isConnected() {
        return socket.isOpen();
    }

    @Override
    public void tell(ObjectNode message) {
        send(new TextMessage(RecordJson.MAPPER.writeValueAsString(message)));
    }

    @Override
    public void show(int tick, List<Chunk> chunks) {
        List<byte[]> encoded = chunks.stream().map(Chunk::bytes).toList();
        int size =
                encoded.stream().mapToInt(bytes -> Integer.BYTES + bytes.length).sum();
        ByteBuffer message = ByteBuffer.allocate(Integer.BYTES + size).putInt(tick);
        encoded.forEach(bytes -> message.putInt(bytes.length).put(bytes));
        send(new BinaryMessage(message.flip()));
    }

    @Override
    public void disconnect() {
        close(CloseStatus.NORMAL);
    }

    void close(CloseStatus status) {
        try {
            socket.close(status);
        } catch (IOException e) {
            LOG.debug("A player had already left", e);
        }
    }

    private void send(WebSocketMessage<?> message) {
        try {
            socket.sendMessage(message);
        } catch (IOException | IllegalStateException e) {
            LOG.debug("A player left", e);
            close(CloseStatus.SESSION_NOT_RELIABLE);
        }
    }
}
