package dev.tickscope.server.runs;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.NewSession;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Turns scenarios into sessions, a bounded number at a time. */
@Component
public final class Runs {
    private static final int MAX_RUNS = 32;

    private final Simulator simulator;
    private final SessionStore sessions;
    private final ChunkStore chunks;
    private final Map<String, Place> places = new ConcurrentHashMap<>();
    private boolean closed;

    private record Place(CountDownLatch stop, CompletableFuture<Void> freed) {}

    Runs(Simulator simulator, SessionStore sessions, ChunkStore chunks) {
        this.simulator = simulator;
        this.sessions = sessions;
        this.chunks = chunks;
        sessions.interruptAll();
    }

    /**
     * Checks the scenario and creates its session, then runs it in the background.
     *
     * @return how the run ended, once that has been stored
     * @throws ResponseStatusException when the service is full or stopping
     */
    public CompletableFuture<Session.Status> start(RunRequest request, byte[] scenario, AssetSource assets) {
        Place place = takePlace(request.id());
        boolean started = false;
        try {
            Simulation simulation = createSession(request, scenario, assets);
            var run = new Run(request, simulation, sessions, chunks.appender(request.id()), place.stop());
            var ended = CompletableFuture.supplyAsync(run::toEnd, task -> new Thread(task, "simulate").start());
            started = true;
            return ended.whenComplete((status, failure) -> free(request.id(), place));
        } finally {
            if (!started) {
                free(request.id(), place);
            }
        }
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

    private Simulation createSession(RunRequest request, byte[] scenario, AssetSource assets) {
        Map<String, byte[]> inputs = new TreeMap<>();
        Simulation simulation = simulator.load(
                scenario,
                request.overrides(),
                name -> Optional.ofNullable(
                        inputs.computeIfAbsent(name, first -> assets.find(name).orElse(null))));
        sessions.create(new NewSession(
                request.id(),
                request.createdAt(),
                request.tags(),
                simulation.header(),
                request.overrides(),
                Map.of(
                        FileKind.SCENARIO, Map.of("", scenario),
                        FileKind.INPUT, inputs,
                        FileKind.OUTPUT, simulation.assets())));
        return simulation;
    }

    /** This comes before the web server stops, so that requests that wait for a run still get their answer. */
    @EventListener(ContextClosedEvent.class)
    void stopAll() {
        synchronized (this) {
            closed = true;
        }
        places.keySet().forEach(this::stop);
    }
}
