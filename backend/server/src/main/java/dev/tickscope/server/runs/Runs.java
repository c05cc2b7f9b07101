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
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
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
    private final Semaphore places = new Semaphore(MAX_RUNS);
    private final CountDownLatch stopping = new CountDownLatch(1);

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
        takePlace();
        boolean started = false;
        try {
            Simulation simulation = createSession(request, scenario, assets);
            var run = new Run(request, simulation, sessions, chunks.appender(request.id()), stopping);
            var ended = CompletableFuture.supplyAsync(run::toEnd, task -> new Thread(task, "simulate").start());
            started = true;
            return ended.whenComplete((status, failure) -> places.release());
        } finally {
            if (!started) {
                places.release();
            }
        }
    }

    private void takePlace() {
        if (stopping.getCount() == 0) {
            throw new ResponseStatusException(HttpStatus.SERVICE_UNAVAILABLE, "the service is stopping");
        }
        if (!places.tryAcquire()) {
            throw new ResponseStatusException(
                    HttpStatus.TOO_MANY_REQUESTS,
                    MAX_RUNS + " scenarios are running, which is the limit; wait for one to end, or delete one");
        }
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
        stopping.countDown();
        places.acquireUninterruptibly(MAX_RUNS);
    }
}
