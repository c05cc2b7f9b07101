package dev.tickscope.server;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Row;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A WebSocket client that reads only while a test waits for a message. A close arrives as {@code {"closed": code}}. */
final class Viewer implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final List<Long> chunkIds = new ArrayList<>();
    final List<Row> rows = new ArrayList<>();

    private final BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final WebSocket socket;

    Viewer(Service service, String session) {
        this(service, session, service.url().toString());
    }

    Viewer(Service service, String session, String origin) {
        socket = HTTP.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://" + service.url().getAuthority() + "/ws/v1" + session), this)
                .join();
    }

    /** Takes single quotes for double ones. */
    Viewer send(String message) {
        socket.sendText(message.replace('\'', '"'), true).join();
        return this;
    }

    JsonNode until(String type) throws InterruptedException {
        return until(message -> message.path("type").asString("").equals(type));
    }

    /** Reads up to a text message, and keeps the chunks on the way. */
    JsonNode until(Predicate<JsonNode> wanted) throws InterruptedException {
        while (true) {
            socket.request(1);
            Object message = messages.poll(60, SECONDS);
            assertThat(message).as("the next message").isNotNull();
            if (message instanceof byte[] chunk) {
                chunkIds.add(ByteBuffer.wrap(chunk).getLong());
                rows.addAll(ChunkDecoder.decode(Arrays.copyOfRange(chunk, Long.BYTES, chunk.length)));
            } else if (wanted.test((JsonNode) message)) {
                return (JsonNode) message;
            }
        }
    }

    @Override
    public void onOpen(WebSocket opened) {}

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            messages.add(RecordJson.MAPPER.readTree(text.toString()));
            text.setLength(0);
        } else {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        var bytes = new byte[part.remaining()];
        part.get(bytes);
        binary.writeBytes(bytes);
        if (last) {
            messages.add(binary.toByteArray());
            binary.reset();
        } else {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        messages.add(RecordJson.MAPPER.createObjectNode().put("closed", code));
        return null;
    }

    @Override
    public void close() {
        socket.abort();
    }
}
