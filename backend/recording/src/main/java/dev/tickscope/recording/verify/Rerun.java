package dev.tickscope.recording.verify;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.diff.DiffOptions;
import dev.tickscope.recording.diff.FirstDifference;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.recording.tickrec.TickrecWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Simulates a recording again. It gives up soon after their states part, so that neither an early difference nor a
 * header that claims hours makes anyone wait for the whole run.
 */
final class Rerun {
    private static final int CHUNK_TICKS = 120;

    private final Simulation simulation;
    private final List<? extends StoredChunk> recordedStates;
    private final @Nullable Consumer<Snapshot> snapshots;
    private int ticks;

    Rerun(Simulation simulation, Recording recording, @Nullable Consumer<Snapshot> snapshots) {
        this.simulation = simulation;
        this.recordedStates = states(recording.chunks());
        this.snapshots = snapshots;
    }

    /** How many have been simulated. */
    int ticks() {
        return ticks;
    }

    /** Writes a {@code .tickrec} of at most so many ticks, which is never cut off. */
    Optional<String> write(int most, OutputStream out) throws IOException {
        var file = new TickrecWriter(simulation.header(), List.of(), out);
        List<Chunk> latest = new ArrayList<>();
        var writer = new ChunkWriter(latest::add);
        Simulation.Run run =
                snapshots == null ? simulation.start(writer) : simulation.resume(null, 0, RecordSource.NONE, writer);
        boolean agrees = true;
        while (agrees && ticks < most) {
            for (int end = Math.min(most, ticks + CHUNK_TICKS); ticks < end; ticks++) {
                run.step();
            }
            writer.flush();
            if (ticks % Snapshot.INTERVAL_TICKS == 0) {
                agrees = agreesOnLastTick(latest);
                if (snapshots != null) {
                    run.save().ifPresent(snapshots);
                }
            }
            latest.forEach(file::add);
            latest.clear();
        }
        file.finish();
        return Optional.empty();
    }

    private boolean agreesOnLastTick(List<Chunk> latest) {
        return FirstDifference.between(
                        new Recording(simulation.header(), List.of(), recordedStates),
                        new Recording(simulation.header(), List.of(), states(latest)),
                        DiffOptions.EXACT.within(ticks - 1L, ticks - 1L))
                .isEmpty();
    }

    private static List<? extends StoredChunk> states(List<? extends StoredChunk> chunks) {
        return chunks.stream().filter(chunk -> chunk.type() == RecordType.STATE).toList();
    }
}
