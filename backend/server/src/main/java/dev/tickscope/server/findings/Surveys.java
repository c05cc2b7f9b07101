package dev.tickscope.server.findings;

import dev.tickscope.recording.chunk.DamagedChunkException;
import dev.tickscope.server.database.StoreUnavailableException;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

/** Surveys each session as its chunks are stored, whoever stores them, and keeps the result when it ends. */
@Component
final class Surveys implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(Surveys.class);
    private static final int STOP_SECONDS = 30;

    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final SurveyStore store;
    /** Each leaves when its session ends or is deleted. */
    private final Map<String, Survey> underWay = new ConcurrentHashMap<>();

    private final Set<String> changed = ConcurrentHashMap.newKeySet();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "surveys"));

    Surveys(SessionStore sessions, ChunkStore chunks, SurveyStore store, Writes writes) {
        this.sessions = sessions;
        this.chunks = chunks;
        this.store = store;
        writes.onChangeHere(this::sessionChanged);
        // Another instance surveys its own sessions, so they are followed here only once somebody has asked.
        writes.onChangeElsewhere(id -> {
            if (underWay.containsKey(id)) {
                sessionChanged(id);
            }
        });
    }

    /** It covers at least the ticks that the session has now. */
    Survey.Result of(Session session) {
        boolean ended = session.status() != Session.Status.LIVE;
        Optional<Survey.Result> kept = ended ? store.find(session) : Optional.empty();
        if (kept.isPresent()) {
            return kept.get();
        }
        Survey survey = caughtUp(session);
        if (ended && survey.hadLateRecords()) {
            underWay.remove(session.id(), survey);
            survey = caughtUp(session);
        }
        Survey.Result result = survey.result();
        if (ended) {
            keep(session, result);
            underWay.remove(session.id(), survey);
        }
        return result;
    }

    private void keep(Session session, Survey.Result result) {
        try {
            store.save(session, result);
        } catch (StoreUnavailableException e) {
            LOG.debug("The findings of session {} will be worked out again", session.id(), e);
        }
    }

    private Survey caughtUp(Session session) {
        Survey survey = underWay.compute(
                session.id(), (id, old) -> old != null && old.isOf(session) ? old : new Survey(session));
        try {
            survey.catchUp(chunks);
        } catch (RuntimeException e) {
            // It may have counted some chunks and not others.
            underWay.remove(session.id(), survey);
            throw e;
        }
        return survey;
    }

    private synchronized void sessionChanged(String id) {
        if (!thread.isShutdown() && changed.add(id)) {
            thread.execute(() -> follow(id));
        }
    }

    private void follow(String id) {
        if (!changed.remove(id)) {
            return;
        }
        try {
            Session session = sessions.get(id);
            if (session.status() == Session.Status.LIVE) {
                caughtUp(session);
            } else {
                of(session);
            }
        } catch (NotFoundException | StoreUnavailableException e) {
            underWay.remove(id);
        } catch (DamagedChunkException e) {
            chunks.findDamage(id);
        } catch (RuntimeException e) {
            LOG.warn("The findings of session {} could not be worked out", id, e);
        }
    }

    /** It never interrupts, as that would close the database's file. */
    @Override
    public void destroy() throws InterruptedException {
        synchronized (this) {
            changed.clear();
            thread.shutdown();
        }
        if (!thread.awaitTermination(STOP_SECONDS, TimeUnit.SECONDS)) {
            LOG.warn("Stopped while working out findings; they will be worked out when they are next asked for");
        }
    }
}
