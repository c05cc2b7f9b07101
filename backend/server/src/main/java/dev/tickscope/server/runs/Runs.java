package dev.tickscope.server.runs;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.server.store.ChunkAppender;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.NewSession;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.SnapshotStore;
import dev.tickscope.server.store.Writes;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.node.ObjectNode;

/** Turns scenarios into sessions, a bounded number at a time. */
@Component
public final class Runs {
    private static final int MAX_RUNS = 32;
    private static final SecureRandom IDS = new SecureRandom();

    private final Simulator simulator;
    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final SnapshotStore snapshots;
    private final Sources sources;
    private final Writes writes;
    private final Endings endings;
    private final PlanStore plans;
    private final MeterRegistry meters;
    private final Map<String, Place> places = new ConcurrentHashMap<>();

    private boolean closed;

    private record Place(CountDownLatch stop, CompletableFuture<Void> freed) {}

    Runs(
            Simulator simulator,
            SessionStore sessions,
            ChunkStore chunks,
            SnapshotStore snapshots,
            Sources sources,
            Writes writes,
            Endings endings,
            PlanStore plans,
            MeterRegistry meters) {
        this.simulator = simulator;
        this.sessions = sessions;
        this.chunks = chunks;
        this.snapshots = snapshots;
        this.sources = sources;
        this.writes = writes;
        this.endings = endings;
        this.plans = plans;
        this.meters = meters;
        for (Session.Status end : EnumSet.complementOf(EnumSet.of(Session.Status.LIVE))) {
            endCount(end);
        }
        Gauge.builder("tickscope.runs", places, Map::size)
                .description("Runs, games and imports under way")
                .register(meters);
    }

    /**
     * Checks the scenario and creates its session, then runs it in the background.
     *
     * @return how the run ended, once that has been stored
     * @throws ResponseStatusException when the service is full or stopping
     */
    public CompletableFuture<Session.Status> start(RunRequest request, byte[] scenario, AssetSource assets) {
        return host(request.id(), stop -> {
            Source source = Source.load(simulator, scenario, request.overrides(), assets);
            createOwn(request, source, source.header());
            return run(request, source, Run.Start.BEGINNING, chunks.appender(request.id()), stop);
        });
    }

    /** Creates a session that a {@link Run} will record, so that its records need no check before a fork. */
    void createOwn(RunRequest request, Source source, ObjectNode header) {
        var session = new NewSession(request.id(), request.createdAt(), request.tags(), header, source.files());
        writes.commit(() -> {
            sessions.create(session);
            snapshots.replace(request.id(), source.rules().version(), List.of());
        });
    }

    Supplier<Session.Status> run(
            RunRequest request, Source source, Run.Start start, ChunkAppender appender, CountDownLatch stop) {
        Simulation simulation = sources.keep(request.id(), source).simulation();
        plans.add(new Plan(request.id(), start.tick(), simulation.ticks(), Instant.now()));
        return new Run(request, simulation, start, sessions, endings, appender, stop)::toEnd;
    }

    /**
     * Gives a place among the runs to any work that records one session.
     *
     * @param prepare gets the latch that says when to stop, creates the session, and gives the work for the background
     */
    public CompletableFuture<Session.Status> host(
            String id, Function<CountDownLatch, Supplier<Session.Status>> prepare) {
        Place place = takePlace(id);
        boolean started = false;
        try {
            var ended = CompletableFuture.supplyAsync(
                    prepare.apply(place.stop()), task -> new Thread(task, "simulate").start());
            started = true;
            return ended.whenComplete((status, failure) -> {
                free(id, place);
                endCount(Objects.requireNonNullElse(status, Session.Status.FAILED))
                        .increment();
            });
        } catch (RuntimeException | Error e) {
            // Its session may have been created.
            endings.end(id, Session.Status.FAILED, e.getMessage());
            throw e;
        } finally {
            if (!started) {
                free(id, place);
            }
        }
    }

    private Counter endCount(Session.Status status) {
        return meters.counter("tickscope.runs.ended", "status", status.name().toLowerCase(Locale.ROOT));
    }

    public static String newId() {
        return HexFormat.of().toHexDigits(IDS.nextLong());
    }

    boolean hosts(String id) {
        return places.containsKey(id);
    }

    /** Interrupts the session's run, if it has one, and waits until it has stored its last. */
    public void stop(String id) {
        Place place = places.get(id);
        if (place != null) {
            place.stop().countDown();
            place.freed().join();
        }
    }

    public synchronized boolean isClosed() {
        return closed;
    }

    private synchronized Place takePlace(String id) {
        if (closed) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "the service is stopping");
        }
        if (places.size() == MAX_RUNS) {
            throw new ResponseStatusException(
                    HttpStatus.TOO_MANY_REQUESTS,
                    MAX_RUNS + " scenarios are running, which is the limit; wait for one to end, or delete one");
        }
        var place = new Place(new CountDownLatch(1), new CompletableFuture<>());
        places.put(id, place);
        return place;
    }

    private void free(String id, Place place) {

        places.remove(id);
        place.freed().complete(null);
    }

    public void createSession(RunRequest request, byte[] scenario, Simulation simulation, Map<String, byte[]> inputs) {
        var source = new Source(
                simulation,
                simulator.rules(),
                Attachment.scenario(scenario),
                inputs,
                Set.of(),
                request.overrides(),
                List.of());
        sessions.create(
                new NewSession(request.id(), request.createdAt(), request.tags(), source.header(), source.files()));
    }

    /** This comes before the web server stops, so that requests that wait for a run still get their answer. */
    @EventListener(ContextClosedEvent.class)
    void stopAll() {
        synchronized (this) {
            closed = true;
        }
        places.values().forEach(place -> place.stop().countDown());
        places.keySet().forEach(this::stop);
    }
}
