package dev.tickscope.server.runs;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.server.store.ChunkAppender;
import dev.tickscope.server.store.Endings;
import dev.tickscope.server.store.Session.Status;
import dev.tickscope.server.store.SessionStore;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Simulates one scenario into its session, on the calling thread. */
final class Run {
    private static final Logger LOG = LoggerFactory.getLogger(Run.class);
    private static final int FAST_CHUNK_TICKS = 120;
    private static final int REALTIME_CHUNKS_PER_SECOND = 4;

    private final String id;
    private final boolean realtime;
    private final Simulation simulation;
    private final SessionStore sessions;
    private final Endings endings;
    private final Storer storer;
    private final CountDownLatch stop;
    private final Start start;
    private int tick;
    private boolean saving = true;

    /** Where a run begins to record, the snapshot that it gets there from, and what was recorded before. */
    record Start(int tick, @Nullable Snapshot from, RecordSource earlier) {
        static final Start BEGINNING = new Start(0, null, RecordSource.NONE);
    }

    Run(
            RunRequest request,
            Simulation simulation,
            Start start,
            SessionStore sessions,
            Endings endings,
            ChunkAppender appender,
            CountDownLatch stop) {
        this.id = request.id();
        this.realtime = request.pace() == Pace.REALTIME;
        this.simulation = simulation;
        this.sessions = sessions;
        this.endings = endings;
        this.storer = new Storer(appender, realtime);
        this.stop = stop;
        this.start = start;
        this.tick = start.tick();
    }

    /** However it ends, the session is not left live. */
    Status toEnd() {
        Status status;
        String failure = null;
        try (storer) {
            status = simulate();
        } catch (InterruptedException | ExecutionException | RuntimeException | Error e) {
            status = Status.FAILED;
            failure = Failures.report(id, tick, e);
        }
        endings.end(id, status, failure);
        return status;
    }

    private Status simulate() throws InterruptedException, ExecutionException {
        double tickRate = sessions.get(id).tickRate().doubleValue();
        int chunkTicks = realtime ? (int) Math.max(1, tickRate / REALTIME_CHUNKS_PER_SECOND) : FAST_CHUNK_TICKS;
        double tickNanos = realtime ? 1e9 / tickRate : 0;
        var writer = new ChunkWriter(storer::add);
        Simulation.Run run = simulation.resume(start.from(), tick, start.earlier(), writer);
        long began = System.nanoTime();
        for (; tick < simulation.ticks(); tick++) {
            run.step();
            boolean last = tick == simulation.ticks() - 1;
            long untilNext = (long) ((tick + 1 - start.tick()) * tickNanos) - (System.nanoTime() - began);
            boolean stopped = !last && stop.await(untilNext, NANOSECONDS);
            if ((tick + 1) % Snapshot.INTERVAL_TICKS == 0) {
                save(run);
            }
            if (last || stopped || (tick + 1) % chunkTicks == 0) {
                writer.flush();
                storer.endGroup(tick);
            }
            if (stopped) {
                return Status.INTERRUPTED;
            }
        }
        return Status.COMPLETE;
    }

    /** The recording matters more than its forks, which will fail with the same message. */
    private void save(Simulation.Run run) {
        try {
            if (saving) {
                run.save().ifPresent(storer::add);
            }
        } catch (IllegalStateException e) {
            saving = false;
            LOG.error("Session {} has no snapshots from tick {} on", id, tick, e);
        }
    }
}
