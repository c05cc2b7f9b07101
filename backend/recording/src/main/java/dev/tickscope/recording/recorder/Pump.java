package dev.tickscope.recording.recorder;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/** The bounded buffer between the game's threads and the recorder's own, which empties it into a sink. */
final class Pump {
    /** Polling spares the game's thread the system call that waking this one would take. */
    private static final long POLL_MS = 10;

    private record Dump(Path file, CompletableFuture<Path> done) {}

    private final Sink sink;
    private final int capacity;
    private final @Nullable String peer;
    private final Consumer<String> onProblem;
    private final Thread thread = new Thread(this::run, "tickscope-recorder");
    private final Queue<ObjectNode> buffer = new ConcurrentLinkedQueue<>();
    private final Queue<Dump> dumps = new ConcurrentLinkedQueue<>();
    private final AtomicInteger buffered = new AtomicInteger();
    private final AtomicLong dropped = new AtomicLong();
    private volatile boolean closed;

    // The recorder's thread has these.
    private long reported;
    private long lastTick;

    Pump(Sink sink, int capacity, @Nullable String peer, Consumer<String> onProblem) {
        this.sink = sink;
        this.capacity = capacity;
        this.peer = peer;
        this.onProblem = onProblem;
    }

    static ObjectNode newRecord(RecordType type, long tick, @Nullable String peer) {
        ObjectNode record = RecordJson.MAPPER
                .createObjectNode()
                .put("type", type.jsonName())
                .put("tick", tick);
        return peer == null ? record : record.put("peer", peer);
    }

    static ObjectNode dropReport(long count, long tick, @Nullable String peer) {
        ObjectNode event = newRecord(RecordType.EVENT, tick, peer).put("name", "recordsDropped");
        event.putObject("fields").put("count", count);
        return event;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    void offer(ObjectNode record) {
        if (buffered.incrementAndGet() > capacity || closed) {
            buffered.decrementAndGet();
            dropped.incrementAndGet();
        } else {
            buffer.add(record);
        }
    }

    long dropped() {
        return dropped.get();
    }

    CompletableFuture<Path> dump(Path file) {
        var dump = new Dump(file, new CompletableFuture<>());
        dumps.add(dump);
        if (closed && dumps.remove(dump)) {
            refuse(dump);
        }
        return dump.done();
    }

    void close(Duration patience) {
        closed = true;
        try {
            TimeUnit.MILLISECONDS.timedJoin(thread, patience.toMillis());
            thread.interrupt();
            TimeUnit.SECONDS.timedJoin(thread, 1);
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        String stopped = null;
        try {
            while (!closed || buffered.get() > 0 || !dumps.isEmpty()) {
                pumpOnce();
            }
            reportDrops();
            sink.finish();
        } catch (IOException e) {
            stopped = "Recording has stopped: " + e.getMessage();
        } catch (InterruptedException e) {
            stopped = "The recorder was closed before its last records were stored";
        } finally {
            closed = true;
            dropped.addAndGet(sink.release() + (long) buffer.size());
            buffer.clear();
            dumps.forEach(Pump::refuse);
        }
        if (stopped != null) {
            onProblem.accept(stopped);
        }
    }

    private void pumpOnce() throws IOException, InterruptedException {
        // Taken first, so that the records which were sent before it are in it.
        Dump dump = dumps.poll();
        int moved = 0;
        for (int due = buffered.get(); moved < due && !buffer.isEmpty() && sink.hasRoom(); moved++) {
            write(buffer.remove());
            buffered.decrementAndGet();
        }
        if (sink.hasRoom()) {
            reportDrops();
        }
        sink.flush();
        if (dump != null) {
            write(dump);
        }
        if (moved == 0) {
            Thread.sleep(POLL_MS);
        }
    }

    private void reportDrops() throws IOException {
        long lost = dropped.get() - reported;
        if (lost > 0) {
            reported += lost;
            write(dropReport(lost, lastTick, peer));
        }
    }

    private void write(ObjectNode record) throws IOException {
        lastTick = record.path("tick").asLong(lastTick);
        try {
            sink.add(record, RecordJson.MAPPER.writeValueAsBytes(record));
        } catch (JacksonException | InvalidInputException e) {
            dropped.incrementAndGet();
            onProblem.accept("A record of tick " + lastTick + " cannot be written: " + e.getMessage());
        }
    }

    private void write(Dump dump) {
        try {
            sink.dump(dump.file());
            dump.done().complete(dump.file());
        } catch (IOException e) {
            onProblem.accept("Cannot dump to " + dump.file() + ": " + e.getMessage());
            dump.done().completeExceptionally(e);
        }
    }

    private static void refuse(Dump dump) {
        dump.done().completeExceptionally(new IllegalStateException("the recorder is closed"));
    }
}
