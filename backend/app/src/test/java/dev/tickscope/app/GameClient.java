package dev.tickscope.app;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tickscope.recording.RecordJson;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A player on a game's WebSocket. */
final class GameClient {
    private static final int PATIENCE_SECONDS = 60;

    private final BlockingQueue<String> texts = new LinkedBlockingQueue<>();
    private final BlockingQueue<Integer> ticks = new LinkedBlockingQueue<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final WebSocket socket;

    GameClient(HttpClient http, URI game) {
        socket = http.newWebSocketBuilder().buildAsync(game, new Listener()).join();
    }

    /** @param message JSON, with apostrophes for quotes */
    void send(String message) {
        socket.sendText(message.replace('\'', '"'), true).join();
    }

    void input(String input) {
        send("{'type': 'input', 'input': " + input + "}");
    }

    JsonNode next() {
        return RecordJson.MAPPER.readTree(take(texts));
    }

    JsonNode nextWhere(Predicate<JsonNode> wanted) {
        return Stream.generate(this::next).filter(wanted).findFirst().orElseThrow();
    }

    /** Waits for so many ticks from now on. */
    void watchTicks(int count) {
        ticks.clear();
        for (int seen = 0; seen < count; seen++) {
            send("{'type': 'seen', 'tick': " + take(ticks) + "}");
        }
    }

    void drop() {
        socket.abort();
    }

    int closeCode() {
        return closed.orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }

    private static <T> T take(BlockingQueue<T> queue) {
        try {
            return Objects.requireNonNull(queue.poll(PATIENCE_SECONDS, SECONDS), "the game sent nothing");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** A message may come in parts. */
    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();
        private final ByteBuffer tick = ByteBuffer.allocate(Integer.BYTES);

        @Override
        public void onOpen(WebSocket opened) {
            opened.request(Long.MAX_VALUE);
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                texts.add(text.toString());
                text.setLength(0);
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
            while (tick.hasRemaining() && part.hasRemaining()) {
                tick.put(part.get());
            }
            if (last) {
                ticks.add(tick.getInt(0));
                tick.clear();
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            closed.complete(code);
            return null;
        }
    }
}
