package dev.tickscope.server.ingest;

import dev.tickscope.server.runs.Cancellation;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;

/** The sessions that games are writing to, and the threads that commit their lines on time. */
@Component
final class Feeds {
    private static final int THREADS = 4;
    /** At a stop, the sockets are read until they have been quiet for this long, or for all of the rounds. */
    private static final long QUIET_MILLIS = 100;

    private static final int DRAIN_ROUNDS = 20;

    private final Stores stores;
    private final Counter lines;
    private final Counter badLines;
    private final Map<String, Feed> bySession = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor timers =
            new ScheduledThreadPoolExecutor(THREADS, task -> new Thread(task, "ingest"), new DiscardPolicy());

    Feeds(Stores stores, MeterRegistry meters) {
        this.stores = stores;
        lines = Counter.builder("tickscope.ingest.lines")
                .description("Lines that games have sent")
                .register(meters);
        badLines = Counter.builder("tickscope.ingest.bad.lines")
                .description("Those of them that were refused")
                .register(meters);
        timers.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        stores.writes().onSessionChange(id -> {
            Feed feed = bySession.get(id);
            if (feed != null) {
                timers.execute(feed::checkOwned);
            }
        });
    }

    /**
     * Null when the service is stopping.
     *
     * @throws InvalidInputException when the header is refused
     */
    @Nullable
    Feed join(Greeting greeting, Outbox outbox) {
        while (!timers.isShutdown()) {
            Feed feed = bySession.computeIfAbsent(greeting.session(), id -> new Feed(id, stores, this));
            if (feed.join(greeting, outbox)) {
                return feed;
            }
        }
        return null;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A feed reports its own failures.
    void schedule(Duration delay, Runnable task) {
        timers.schedule(task, delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    void count(int received, int bad) {
        lines.increment(received);
        badLines.increment(bad);
    }

    void forget(String sessionId, Feed feed) {
        bySession.remove(sessionId, feed);
    }

    @EventListener
    void cancel(Cancellation cancellation) {
        Feed feed = bySession.get(cancellation.sessionId());
        if (feed != null) {
            feed.stop(Cancellation.REASON, Outbox.CANCELLED);
        }
    }

    /** The database closes before the sockets do. No thread is interrupted, as that would close its file. */
    @EventListener(ContextClosedEvent.class)
    void stopAll() throws InterruptedException {
        timers.shutdown();
        drain();
        List<Outbox> leaving = new ArrayList<>();
        bySession
                .values()
                .forEach(feed -> leaving.addAll(feed.stop("the service was stopped", CloseStatus.GOING_AWAY)));
        Outbox.awaitEnds(leaving);
    }

    private void drain() throws InterruptedException {
        double seen = -1;
        for (int round = 0; round < DRAIN_ROUNDS && !bySession.isEmpty() && lines.count() > seen; round++) {
            seen = lines.count();
            Thread.sleep(QUIET_MILLIS);
        }
    }
}
