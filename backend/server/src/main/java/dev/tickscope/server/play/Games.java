package dev.tickscope.server.play;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.runs.Failures;
import dev.tickscope.server.runs.Pace;
import dev.tickscope.server.runs.RunRequest;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.runs.Storer;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Session.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The games that are being played. Each takes a place among the runs, and so stops as they do. */
@Component
final class Games {
    private static final Logger LOG = LoggerFactory.getLogger(Games.class);
    private static final String TAG = "played";

    private final Simulator simulator;
    private final Runs runs;
    private final Endings endings;
    private final ChunkStore chunks;
    private final FileStore files;
    private final Game.Patience patience;
    private final Map<String, Game> bySession = new ConcurrentHashMap<>();

    Games(
            Simulator simulator,
            Runs runs,
            Endings endings,
            ChunkStore chunks,
            FileStore files,
            @Value("${tickscope.play.alone}") Duration alone,
            @Value("${tickscope.play.idle}") Duration idle) {
        this.simulator = simulator;
        this.runs = runs;
        this.endings = endings;
        this.chunks = chunks;
        this.files = files;
        this.patience = new Game.Patience(alone, idle);
    }

    /** Creates a session, whose game waits for a player. */
    void start(String id, byte[] scenario, List<String> overrides, Seat seat) {
        var ended = runs.host(id, stop -> {
            Map<String, byte[]> inputs = new TreeMap<>();
            LiveScenario live =
                    simulator.play(scenario, overrides, AssetSource.keeping(files::readUpload, inputs), seat);
            // The overrides are part of the scenario that a game saves.
            var request = new RunRequest(id, Instant.now(), List.of(TAG), List.of(), Pace.REALTIME);
            var tape = new Tape(live, new Storer(chunks.appender(id), true), text -> files.replaceScenario(id, text));
            var game = new Game(live, patience);
            runs.createSession(request, live.scenario(), live.simulation(), inputs);
            bySession.put(id, game);
            return () -> toEnd(id, game, tape, stop);
        });
        ended.exceptionally(failure -> {
            LOG.error("The end of game {} was not stored", id, failure);
            return Status.FAILED;
        });
    }

    Optional<Game> find(String id) {
        return Optional.ofNullable(bySession.get(id));
    }

    /** However it ends, the session is not left live. */
    private Status toEnd(String id, Game game, Tape tape, CountDownLatch stop) {
        Status status;
        String failure = null;
        try (tape) {
            status = game.play(tape, stop);
        } catch (InterruptedException | ExecutionException | RuntimeException | Error e) {
            status = Status.FAILED;
            failure = Failures.report(id, tape.ticks(), e);
        }
        try {
            endings.end(id, status, failure);
        } finally {
            bySession.remove(id);
            game.dismissPlayer();
        }
        return status;
    }
}
