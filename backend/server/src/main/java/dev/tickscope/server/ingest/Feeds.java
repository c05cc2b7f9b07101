package dev.tickscope.server.ingest;

import dev.tickscope.server.runs.Cancellation;
import java.time.Duration;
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

    private final Stores stores;
    private final Map<String, Feed> bySession = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor timers =
            new ScheduledThreadPoolExecutor(THREADS, task -> new Thread(task, "ingest"), new DiscardPolicy());

    Feeds(Stores stores) {
        this.stores = stores;
        timers.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        stores.writes().onSessionChange(id -> {
            Feed feed = bySession.get(id);
            if (feed != null) {
                timers.execute(feed::checkExists);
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
    void stopAll() {
        timers.shutdown();
        bySession.values().forEach(feed -> feed.stop("the service was stopped", CloseStatus.GOING_AWAY));
    }
}
