package dev.tickscope.recording.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Streams to the service. It keeps each line until that is stored, and after a break goes on from the first that is not. */
final class LiveSink implements Sink {
    private static final int MAX_UNSTORED_BYTES = 32 << 20;
    private static final int MESSAGE_BYTES = 64 << 10;
    private static final long RETRY_MS = 250;
    private static final Duration SILENCE = Duration.ofSeconds(30);
    /** A wrong header, a deleted or cancelled session, and another connection in this one's place. */
    private static final Set<Integer> FINAL_CLOSES = Set.of(1008, 4404, 4409, 4410);

    private final URI address;
    private final WebSocket.Builder builder = HttpClient.newHttpClient().newWebSocketBuilder();
    private final String header;
    private final Consumer<String> onProblem;
    private final Deque<byte[]> sent = new ArrayDeque<>();
    private final Deque<byte[]> unsent = new ArrayDeque<>();
    private @Nullable Link link;
    private long unstoredBytes;
    private long storedLines = 1;
    private long silentSince;
    private boolean warned;

    LiveSink(URI address, @Nullable String token, String header, Consumer<String> onProblem) {
        this.address = address;
        this.header = header;
        this.onProblem = onProblem;
        if (token != null) {
            builder.header("Authorization", "Bearer " + token);
        }
    }

    @Override
    public boolean hasRoom() {
        return unstoredBytes < MAX_UNSTORED_BYTES;
    }

    @Override
    public void add(ObjectNode record, byte[] line) {
        unsent.add(line);
        unstoredBytes += line.length;
    }

    @Override
    public void flush() throws IOException, InterruptedException {
        try {
            exchange();
        } catch (IOException e) {
            recover(e);
        }
    }

    @Override
    public void finish() throws IOException, InterruptedException {
        while (true) {
            try {
                Link open = exchange();
                open.sendClose();
                JsonNode reply = open.take();
                for (;
                        !isType(reply, "closed") || reply.path("code").asInt(0) != WebSocket.NORMAL_CLOSURE;
                        reply = open.take()) {
                    handle(reply);
                }
                return;
            } catch (IOException e) {
                recover(e);
            }
        }
    }

    @Override
    public int release() {
        disconnect();
        int lost = unsent.size();
        unsent.clear();
        return lost;
    }

    private Link exchange() throws IOException, InterruptedException {
        Link open = link == null ? connect() : link;
        for (JsonNode reply = open.poll(); reply != null; reply = open.poll()) {
            handle(reply);
        }
        if (sent.isEmpty()) {
            silentSince = System.nanoTime();
        } else if (System.nanoTime() - silentSince > SILENCE.toNanos()) {
            throw new IOException("it has stored nothing for " + SILENCE.toSeconds() + " seconds");
        }
        while (!unsent.isEmpty()) {
            open.send(nextMessage());
        }
        return open;
    }

    private Link connect() throws IOException, InterruptedException {
        var fresh = new Link();
        link = fresh;
        fresh.connect(builder, address);
        fresh.send(header);
        JsonNode reply = fresh.take();
        for (; !isType(reply, "opened"); reply = fresh.take()) {
            handle(reply);
        }
        stored(reply, unsent);
        warned = false;
        return fresh;
    }

    private String nextMessage() {
        var message = new ByteArrayOutputStream();
        while (!unsent.isEmpty() && message.size() < MESSAGE_BYTES) {
            sent.add(unsent.element());
            message.writeBytes(unsent.remove());
            message.write('\n');
        }
        return message.toString(UTF_8);
    }

    private void handle(JsonNode reply) throws IOException {
        int code = reply.path("code").asInt(0);
        if (isType(reply, "stored")) {
            stored(reply, sent);
        } else if (isType(reply, "error")) {
            onProblem.accept("The service refused line " + reply.path("line") + ": "
                    + reply.path("detail").asString(""));
        } else if (FINAL_CLOSES.contains(code)) {
            throw new Link.RefusedException("the service closed the connection with code " + code);
        } else if (isType(reply, "closed")) {
            throw new IOException("the connection ended with code " + code);
        }
    }

    /** The count goes down when the session was deleted during a break, and so has begun anew. */
    private void stored(JsonNode reply, Deque<byte[]> oldestFirst) {
        long lines = reply.path("line").asLong(storedLines);
        for (long line = storedLines; line < lines && !oldestFirst.isEmpty(); line++) {
            unstoredBytes -= oldestFirst.remove().length;
        }
        storedLines = lines;
        silentSince = System.nanoTime();
    }

    private void recover(IOException cause) throws IOException, InterruptedException {
        if (cause instanceof Link.RefusedException) {
            throw cause;
        }
        // A send fails first when the service has closed, and its reason is among the replies.
        for (JsonNode reply = unread(); reply != null; reply = unread()) {
            if (!isType(reply, "closed")
                    || FINAL_CLOSES.contains(reply.path("code").asInt(0))) {
                handle(reply);
            }
        }
        disconnect();
        if (!warned) {
            onProblem.accept("Cannot reach " + address + ", and will keep trying: " + cause.getMessage());
            warned = true;
        }
        Thread.sleep(RETRY_MS);
    }

    private @Nullable JsonNode unread() {
        return link == null ? null : link.poll();
    }

    private void disconnect() {
        if (link != null) {
            link.abort();
            link = null;
        }
        while (!sent.isEmpty()) {
            unsent.addFirst(sent.removeLast());
        }
    }

    private static boolean isType(JsonNode reply, String type) {
        return reply.path("type").stringValue("").equals(type);
    }
}
