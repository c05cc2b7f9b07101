package dev.tickscope.server.ingest;

import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PingMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import tools.jackson.databind.node.ObjectNode;

/**
 * The only sender on one game's socket, with a thread of its own, so that a game which stops reading holds up no commit
 * and no other game.
 */
final class Outbox implements Runnable {
    static final CloseStatus DELETED = new CloseStatus(4404, "the session has been deleted");
    static final CloseStatus REPLACED = new CloseStatus(4409, "another connection is this writer now");
    static final CloseStatus CANCELLED = new CloseStatus(4410, "the session has been cancelled");

    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MAX_WAITING = 1000;
    private static final int MAX_DETAIL = 1000;
    private static final long PATIENCE_MS = 1000;
    private static final long PING_SECONDS = 30;

    private final WebSocketSession socket;
    private final BlockingQueue<Reply> waiting = new LinkedBlockingQueue<>();
    private final Semaphore roomForErrors = new Semaphore(MAX_WAITING);
    private final AtomicReference<@Nullable ObjectNode> latestStored = new AtomicReference<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean opened;
    private volatile boolean ending;
    private long unreported;

    private interface Reply {
        void send() throws IOException;
    }

    Outbox(WebSocketSession socket) {
        this.socket = socket;
    }

    void opened(String session, String writer, long line) {
        opened = true;
        waiting.add(() ->
                send(message("opened").put("id", session).put("writer", writer).put("line", line)));
    }

    /** It replaces one that has not gone yet. */
    void stored(long line, @Nullable Long tick) {
        if (latestStored.getAndSet(message("stored").put("line", line).put("tick", tick)) == null) {
            waiting.add(() -> send(Objects.requireNonNull(latestStored.getAndSet(null))));
        }
    }

    /** Waits a little for a game that reads slowly. For one that has stopped reading, it only counts. */
    void badLine(long line, String detail) {
        if (!takeRoom(unreported == 0 ? PATIENCE_MS : 0)) {
            unreported++;
            return;
        }
        ObjectNode error = error(line, detail);
        if (unreported > 0) {
            error.put("unreported", unreported);
            unreported = 0;
        }
        waiting.add(() -> {
            roomForErrors.release();
            send(error);
        });
    }

    /** Says why, and closes. */
    void refuse(long line, String detail, CloseStatus status) {
        waiting.add(() -> send(error(line, detail)));
        close(status);
    }

    void close(CloseStatus status) {
        ending = true;
        waiting.add(() -> {
            socket.close(status);
            ended.countDown();
        });
    }

    /** Lets the thread end once it has sent what is waiting. */
    void end() {
        ending = true;
        waiting.add(ended::countDown);
    }

    boolean isEnding() {
        return ending;
    }

    void awaitEnd() {
        awaitEnds(List.of(this));
    }

    /** Gives them one short while between them to send their last replies. */
    static void awaitEnds(List<Outbox> outboxes) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MS);
        try {
            for (Outbox outbox : outboxes) {
                if (!outbox.ended.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                    LOG.debug("A game left without reading its last replies");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        try {
            while (ended.getCount() > 0) {
                Objects.requireNonNullElse(waiting.poll(PING_SECONDS, TimeUnit.SECONDS), (Reply) this::idle)
                        .send();
            }
        } catch (IOException | InterruptedException | IllegalStateException e) {
            LOG.debug("A game left", e);
        } finally {
            ended.countDown();
        }
    }

    /** A ping needs no answer, as a game may be paused in a debugger. TCP alone finds out that its machine is gone. */
    private void idle() throws IOException {
        if (opened) {
            socket.sendMessage(new PingMessage());
        } else {
            refuse(1, "no header came within " + PING_SECONDS + " seconds", CloseStatus.POLICY_VIOLATION);
        }
    }

    private boolean takeRoom(long millis) {
        try {
            return roomForErrors.tryAcquire(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void send(ObjectNode message) throws IOException {
        socket.sendMessage(new TextMessage(RecordJson.MAPPER.writeValueAsBytes(message)));
    }

    private static ObjectNode error(long line, String detail) {
        return message("error")
                .put("line", line)
                .put("detail", detail.substring(0, Math.min(detail.length(), MAX_DETAIL)));
    }

    private static ObjectNode message(String type) {
        return RecordJson.MAPPER.createObjectNode().put("type", type);
    }
}
