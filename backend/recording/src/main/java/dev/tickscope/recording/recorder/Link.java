package dev.tickscope.recording.recorder;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One connection to the ingest socket. Its end arrives as a reply, {@code {"type":"closed","code":...}}. */
final class Link implements WebSocket.Listener {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int LOST = 1006;

    private final BlockingQueue<JsonNode> replies = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();

    /** Trying again would not help. */
    static final class RefusedException extends IOException {
        private static final long serialVersionUID = 1L;

        RefusedException(String why) {
            super(why);
        }
    }

    static URI address(String service) {
        String path = "/ws/v1/ingest";
        String base = service.strip().replaceFirst("^http", "ws").replaceFirst("(" + path + ")?/*$", "");
        try {
            var address = new URI(base + path);
            if (base.matches("wss?://.+") && address.getHost() != null) {
                return address;
            }
            throw new URISyntaxException(service, "no scheme or host");
        } catch (URISyntaxException e) {
            throw new InvalidInputException("'" + service + "' is not an address such as http://localhost:8080", e);
        }
    }

    void connect(WebSocket.Builder builder, URI address) throws IOException, InterruptedException {
        finish(builder.connectTimeout(PATIENCE).buildAsync(address, this).thenApply(socket::complete));
    }

    void send(String lines) throws IOException, InterruptedException {
        finish(socket.thenCompose(open -> open.sendText(lines, true)));
    }

    void sendClose() throws IOException, InterruptedException {
        finish(socket.thenCompose(open -> open.sendClose(WebSocket.NORMAL_CLOSURE, "")));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // One that is still connecting is aborted when it opens.
    void abort() {
        socket.thenAccept(WebSocket::abort);
    }

    @Nullable
    JsonNode poll() {
        return replies.poll();
    }

    JsonNode take() throws IOException, InterruptedException {
        JsonNode reply = replies.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        if (reply == null) {
            throw new IOException("it does not answer");
        }
        return reply;
    }

    private static void finish(CompletableFuture<?> step) throws IOException, InterruptedException {
        try {
            step.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            if (e.getCause() instanceof WebSocketHandshakeException handshake
                    && handshake.getResponse().statusCode() / 100 == 4) {
                throw new RefusedException(refusal(handshake.getResponse().statusCode()));
            }
            throw new IOException(Objects.requireNonNullElse(e.getCause(), e).toString(), e);
        }
    }

    private static String refusal(int status) {
        return switch (status) {
            case 401 -> "the service wants a valid token";
            case 403 -> "the token is read-only, or the service's name is not in its TICKSCOPE_HOSTS";
            default -> "the service answered with status " + status + "; check its address";
        };
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            replies.add(RecordJson.MAPPER.readTree(text.toString()));
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed(LOST);
    }

    private void closed(int code) {
        replies.add(RecordJson.MAPPER.createObjectNode().put("type", "closed").put("code", code));
    }
}
