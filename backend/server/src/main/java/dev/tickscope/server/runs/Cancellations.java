package dev.tickscope.server.runs;

import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.Ownership;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Stops live sessions, on whichever instance they are recorded. */
@Component
final class Cancellations implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(Cancellations.class);
    /** How long another instance has to store what it holds, before the session is ended without that. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final long POLL_MILLIS = 50;

    private final Runs runs;
    private final SessionStore sessions;
    private final Ownership ownership;
    private final Endings endings;
    private final ApplicationEventPublisher events;
    private final Set<String> changedElsewhere = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "cancel"));

    Cancellations(
            Runs runs,
            SessionStore sessions,
            Ownership ownership,
            Endings endings,
            ApplicationEventPublisher events,
            Writes writes) {
        this.runs = runs;
        this.sessions = sessions;
        this.ownership = ownership;
        this.endings = endings;
        this.events = events;
        writes.onChangeElsewhere(this::sessionChanged);
    }

    /** Returns once the session has ended. */
    void cancel(String id) throws InterruptedException {
        if (ownership.owns(id)) {
            cancelHere(id);
            return;
        }
        ownership.askToStop(id);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (ownership.isLiveElsewhere(id) && System.nanoTime() - deadline < 0) {
            Thread.sleep(POLL_MILLIS);
        }
        if (sessions.get(id).status() == Session.Status.LIVE) {
            endings.force(id, Cancellation.REASON);
        }
    }

    private void cancelHere(String id) {
        endings.explain(id, Cancellation.REASON, () -> runs.stop(id));
        events.publishEvent(new Cancellation(id));
    }

    private synchronized void sessionChanged(String id) {
        if (!threads.isShutdown() && changedElsewhere.add(id)) {
            threads.execute(() -> obey(id));
        }
    }

    private void obey(String id) {
        changedElsewhere.remove(id);
        try {
            if (ownership.isAskedToStop(id) || (runs.hosts(id) && !ownership.owns(id))) {
                cancelHere(id);
            }
        } catch (StoreUnavailableException e) {
            LOG.debug("Session {} will be looked at again when the database is back", id, e);
        }
    }

    @Override
    public synchronized void destroy() {
        threads.shutdown();
    }
}
