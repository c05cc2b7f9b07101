package dev.tickscope.server.database;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats a task on a thread of its own. Unlike Spring's scheduler it never interrupts, which would close H2's file. */
public final class Chore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chore.class);

    private final CountDownLatch stop = new CountDownLatch(1);
    private final CompletableFuture<Void> ended;

    /** @param task is first run after one pause, and is given a test of whether it should go on */
    public Chore(String name, Duration pause, Consumer<BooleanSupplier> task) {
        ended = CompletableFuture.runAsync(() -> repeat(name, pause, task), work -> new Thread(work, name).start());
    }

    private void repeat(String name, Duration pause, Consumer<BooleanSupplier> task) {
        while (!awaitStop(stop, pause)) {
            try {
                task.accept(() -> stop.getCount() > 0);
            } catch (RuntimeException | OutOfMemoryError e) {
                // An outage is reported by those whom it hinders, and the next turn makes up for this one.
                if (StoreUnavailableException.behind(e).isEmpty()) {
                    LOG.error("The store's {} failed", name, e);
                }
            }
        }
    }

    static boolean awaitStop(CountDownLatch stop, Duration atMost) {
        try {
            return stop.await(atMost.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            return true;
        }
    }

    /** Waits for a turn that is under way. */
    @Override
    public void close() {
        stop.countDown();
        ended.join();
    }
}
