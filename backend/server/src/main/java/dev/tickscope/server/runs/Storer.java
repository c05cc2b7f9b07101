package dev.tickscope.server.runs;

import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.server.store.ChunkAppender;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Encodes and stores a run's chunks on a thread of its own, while the run goes on. A session only ever gains whole
 * ticks. Once a step fails the later ones are skipped, and the run gets the failure when it next waits for one.
 */
public final class Storer implements AutoCloseable {
    private static final int MAX_WAITING = 2;
    // Each commit leaves dead pages in the database file, so a fast run commits less often as it goes on.
    private static final long FIRST_COMMIT_NANOS = Duration.ofMillis(250).toNanos();
    private static final long MAX_COMMIT_NANOS = Duration.ofSeconds(3).toNanos();
    private static final double COMMIT_GROWTH = 1.25;

    private final ChunkAppender appender;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "store"));

    // The run's thread has these.
    private final List<Chunk> group = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final Deque<CompletableFuture<Void>> steps = new ArrayDeque<>();

    // The storing thread has these.
    private long commitNanos;
    private long lastCommit = System.nanoTime();
    private int addedTick = -1;
    private int committedTick = -1;

    public Storer(ChunkAppender appender, boolean realtime) {
        this.appender = appender;
        this.commitNanos = realtime ? 0 : FIRST_COMMIT_NANOS;
        steps.add(CompletableFuture.completedFuture(null));
    }

    public void add(Chunk chunk) {
        group.add(chunk);
    }

    /** It goes with the group that is ended next. */
    void add(Snapshot snapshot) {
        snapshots.add(snapshot);
    }

    /** Hands over the chunks that were added, which hold every record up to {@code tick}. */
    public void endGroup(int tick) throws InterruptedException, ExecutionException {
        List<Chunk> chunks = List.copyOf(group);
        List<Snapshot> saved = List.copyOf(snapshots);
        group.clear();
        snapshots.clear();
        if (steps.size() == MAX_WAITING && !steps.getFirst().isDone()) {
            // The storing thread is behind, and this one would only wait for it.
            chunks.forEach(Chunk::bytes);
        }
        submit(() -> {
            chunks.forEach(appender::add);
            saved.forEach(appender::add);
            addedTick = tick;
            if (System.nanoTime() - lastCommit >= commitNanos) {
                commit();
            }
        });
    }

    private void commit() {
        if (addedTick > committedTick) {
            appender.commit(0, addedTick);
            committedTick = addedTick;
            lastCommit = System.nanoTime();
            commitNanos = Math.min(MAX_COMMIT_NANOS, (long) (commitNanos * COMMIT_GROWTH));
        }
    }

    private void submit(Runnable step) throws InterruptedException, ExecutionException {
        steps.add(steps.getLast().thenRunAsync(step, thread));
        while (steps.size() > MAX_WAITING
                || (steps.size() > 1 && steps.getFirst().isDone())) {
            steps.removeFirst().get();
        }
    }

    /** Stores the groups that have ended, and waits for that. */
    @Override
    public void close() throws InterruptedException, ExecutionException {
        try {
            steps.getLast().thenRunAsync(this::commit, thread).get();
        } finally {
            thread.shutdown();
        }
    }
}
