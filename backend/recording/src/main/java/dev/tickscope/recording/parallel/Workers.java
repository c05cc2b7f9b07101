package dev.tickscope.recording.parallel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Does numbered jobs on several threads and hands over their results in order, so that no outcome depends on timing. */
public record Workers(int threads) {
    /** How far the jobs may run ahead of the oldest one that is not done. */
    private static final int MAX_AHEAD = 1024;

    private static final int POLL_MILLIS = 100;
    private static final int STOP_SECONDS = 60;

    public static Workers onAllCores() {
        return new Workers(Runtime.getRuntime().availableProcessors());
    }

    /** A long job calls this often, so that it ends soon after its result stops mattering. */
    public static void stopIfUnwanted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /**
     * Returns whether every result was taken. What a job throws is thrown here, in its turn.
     *
     * @param take gets each result on the calling thread, and says whether it wants more
     * @param goOn is asked on the calling thread, ten times a second or more
     */
    public <T> boolean inOrder(int jobs, IntFunction<T> job, Predicate<T> take, BooleanSupplier goOn) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> new Thread(task, "worker"));
        Deque<Future<T>> ahead = new ArrayDeque<>();
        try {
            for (int taken = 0; taken < jobs; taken++) {
                while (ahead.size() < Math.min(MAX_AHEAD, jobs - taken)) {
                    int number = taken + ahead.size();
                    ahead.add(pool.submit(() -> job.apply(number)));
                }
                if (!takeWhenDone(ahead.remove(), take, goOn)) {
                    return false;
                }
            }
            return true;
        } finally {
            stop(pool);
        }
    }

    private static <T> boolean takeWhenDone(Future<T> result, Predicate<T> take, BooleanSupplier goOn) {
        while (goOn.getAsBoolean()) {
            try {
                return take.test(result.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            } catch (TimeoutException stillWorking) {
                // Time to ask again whether to go on.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            }
        }
        return false;
    }

    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        try {
            pool.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
