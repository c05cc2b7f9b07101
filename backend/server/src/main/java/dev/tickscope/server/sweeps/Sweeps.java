package dev.tickscope.server.sweeps;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.parallel.Workers;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.sweep.Grid;
import dev.tickscope.recording.sweep.Sweeper;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.runs.StoredScenarios;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Runs sweeps in the background. One is stored only once it is whole, so one that stops leaves nothing. */
@Component
final class Sweeps {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeps.class);
    /** Each takes every core. */
    private static final int MAX_RUNNING = 2;

    private static final int MAX_PER_SESSION = 100;
    /** So that whoever was watching one can learn why it went. */
    private static final int REMEMBERED_FAILURES = 16;

    private record Job(Sweep sweep, Sweeper sweeper, CompletableFuture<Void> ended) {}

    private final Simulator simulator;
    private final StoredScenarios scenarios;
    private final SessionStore sessions;
    private final SweepStore store;
    private final Map<String, Job> running = new ConcurrentHashMap<>();
    private final Deque<Sweep> failures = new ArrayDeque<>();

    Sweeps(Simulator simulator, StoredScenarios scenarios, SessionStore sessions, SweepStore store, Writes writes) {
        this.simulator = simulator;
        this.scenarios = scenarios;
        this.sessions = sessions;
        this.store = store;
        writes.onSessionChange(this::cancelIfDeleted);
    }

    /** Gives the new sweep's id. */
    String start(String session, Grid grid, boolean wait) {
        StoredScenarios.Stored from = scenarios.of(session);
        if (store.of(session).size() >= MAX_PER_SESSION) {
            throw new InvalidInputException("a session keeps at most " + MAX_PER_SESSION + " sweeps; delete one");
        }
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Job job = new Job(
                new Sweep(Runs.newId(), session, now, Sweep.Stage.RUNNING, null, grid, grid.runs(), 0, List.of()),
                new Sweeper(simulator, from.text(), from.overrides(), from.assets(), grid),
                new CompletableFuture<>());
        admit(job);
        new Thread(() -> run(job), "sweep").start();
        if (wait) {
            job.ended().join();
        }
        return job.sweep().id();
    }

    private synchronized void admit(Job job) {
        if (running.size() >= MAX_RUNNING) {
            throw new ResponseStatusException(
                    HttpStatus.TOO_MANY_REQUESTS,
                    MAX_RUNNING + " sweeps are running, which is the limit; wait for one to end, or cancel one");
        }
        running.put(job.sweep().id(), job);
    }

    private void run(Job job) {
        Sweep sweep = job.sweep();
        try {
            if (job.sweeper().run(Workers.onAllCores(), () -> running.containsKey(sweep.id()))) {
                keep(Sweep.complete(
                        sweep.id(),
                        sweep.session(),
                        sweep.createdAt(),
                        sweep.grid(),
                        job.sweeper().cells()));
            }
        } catch (RuntimeException | Error e) {
            LOG.error("Sweep {} failed", sweep.id(), e);
            remember(sweep.failed("run " + (job.sweeper().done() + 1) + " stopped: "
                    + Objects.requireNonNullElse(e.getMessage(), "see the service's log")));
        } finally {
            running.remove(sweep.id());
            job.ended().complete(null);
        }
    }

    private synchronized void keep(Sweep sweep) {
        if (running.containsKey(sweep.id())) {
            store.add(sweep);
            running.remove(sweep.id());
        }
    }

    private synchronized void remember(Sweep failed) {
        if (failures.size() == REMEMBERED_FAILURES) {
            failures.remove();
        }
        failures.add(failed);
    }

    synchronized Sweep get(String id) {
        return failures.stream()
                .filter(failed -> failed.id().equals(id))
                .findFirst()
                .or(() -> Optional.ofNullable(running.get(id))
                        .map(job -> job.sweep()
                                .running(job.sweeper().done(), job.sweeper().cells())))
                .or(() -> store.find(id))
                .orElseThrow(() -> new NotFoundException(
                        "there is no sweep '" + id + "', or it is still running on another instance"));
    }

    /** Newest first. */
    synchronized List<Sweep> of(String session) {
        Stream<Sweep> underWay = running.values().stream()
                .filter(job -> job.sweep().session().equals(session))
                .map(job -> job.sweep().running(job.sweeper().done(), List.of()));
        return Stream.concat(underWay, store.of(sessions.get(session).id()).stream())
                .sorted(Comparator.comparing(Sweep::createdAt).reversed())
                .toList();
    }

    /** Cancels it if it is running. */
    synchronized void delete(String id) {
        get(id);
        running.remove(id);
        failures.removeIf(failed -> failed.id().equals(id));
        store.delete(id);
    }

    private void cancelIfDeleted(String session) {
        running.values().removeIf(job -> job.sweep().session().equals(session) && !sessions.exists(session));
    }

    @EventListener(ContextClosedEvent.class)
    synchronized void cancelAll() {
        running.clear();
    }
}
