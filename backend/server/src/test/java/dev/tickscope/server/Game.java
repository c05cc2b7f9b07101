package dev.tickscope.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** A client of the ingest socket. A close arrives as {@code {"type": "closed", "code": code}}. */
final class Game implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final BlockingQueue<JsonNode> replies = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final WebSocket socket;

    Game(Service service) {
        this(service, service.url().toString());
    }

    Game(Service service, String origin) {
        socket = HTTP.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://" + service.url().getAuthority() + "/ws/v1/ingest"), this)
                .join();
    }

    static Game join(Service service, String session, String writer) {
        return new Game(service).send("{'type':'session','session':'" + session + "','writer':'" + writer + "'}");
    }

    /** One message. It takes single quotes for double ones. */
    Game send(String... lines) {
        socket.sendText(String.join("\n", lines).replace('\'', '"'), true).join();
        return this;
    }

    JsonNode next() throws InterruptedException {
        return Objects.requireNonNull(replies.poll(60, TimeUnit.SECONDS), "the next reply");
    }

    JsonNode until(String type) throws InterruptedException {
        JsonNode reply = next();
        while (!reply.get("type").asString().equals(type)) {
            assertThat(reply.get("type").asString()).as(reply.toString()).isIn("opened", "stored");
            reply = next();
        }
        return reply;
    }

    JsonNode stored(long line) throws InterruptedException {
        JsonNode reply = until("stored");
        return reply.get("line").asLong() < line ? stored(line) : reply;
    }

    Game close(int code) {
        socket.sendClose(code, "").join();
        return this;
    }

    void finish() throws InterruptedException {
        assertThat(close(WebSocket.NORMAL_CLOSURE).until("closed").get("code").asInt())
                .isEqualTo(1000);
    }

    void isRefused(int code, String... detail) throws InterruptedException {
        assertThat(until("error").get("detail").asString()).contains(detail);
        assertThat(until("closed").get("code").asInt()).isEqualTo(code);
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            replies.add(RecordJson.MAPPER.readTree(text.toString()));
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        replies.add(RecordJson.MAPPER.createObjectNode().put("type", "closed").put("code", code));
        return null;
    }

    /** As a crash would. */
    @Override
    public void close() {
        socket.abort();
    }
}
