package dev.tickscope.server.streaming;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.store.Session;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.TextMessage;
import tools.jackson.databind.node.ObjectNode;

/** Writes what the server sends to a viewer. */
final class ServerMessages {
    private ServerMessages() {}

    static TextMessage session(Session session, @Nullable Selection followed) {
        ObjectNode message = ofType("session").putPOJO("session", session);
        return text(followed == null ? message : message.put("followedFrom", followed.from()));
    }

    static BinaryMessage chunk(long id, byte[] bytes) {
        return new BinaryMessage(ByteBuffer.allocate(Long.BYTES + bytes.length)
                .putLong(id)
                .put(bytes)
                .flip());
    }

    static TextMessage done(long request, List<Long> chunks) {
        return text(ofType("done").put("request", request).putPOJO("chunks", chunks));
    }

    static TextMessage error(@Nullable Long request, @Nullable String detail) {
        ObjectNode message = ofType("error");
        return text((request == null ? message : message.put("request", request)).put("detail", detail));
    }

    private static ObjectNode ofType(String type) {
        return RecordJson.MAPPER.createObjectNode().put("type", type);
    }

    private static TextMessage text(ObjectNode message) {
        return new TextMessage(RecordJson.MAPPER.writeValueAsString(message));
    }
}
