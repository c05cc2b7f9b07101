package dev.tickscope.recording.verify;

import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.diff.DiffOptions;
import dev.tickscope.recording.diff.Difference;
import dev.tickscope.recording.diff.FirstDifference;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.recording.tickrec.TickrecWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What came of simulating a recording again.
 *
 * @param first with the recording on the left; null when every record came out the same
 * @param otherRules how the rules that made it differ from today's; null when they are the same
 */
public record Verification(
        int ticks, @Nullable Difference first, @Nullable String otherRules) {
    private static final int CHUNK_TICKS = 120;

    /**
     * @param source what {@link Source#of} gave for the recording
     * @param snapshots gets those that a fork could start from; null takes none
     */
    public static Verification of(Recording recording, Source source, @Nullable Consumer<Snapshot> snapshots)
            throws IOException {
        Origin origin = Origin.in(recording.header()).orElseThrow();
        int ticks = Math.min(origin.ticks(), source.simulation().ticks());
        boolean whole = origin.ticks() >= source.simulation().ticks();
        try (var again = RecordingFile.temporary(out -> simulate(source.simulation(), ticks, out, snapshots))) {
            DiffOptions options = whole ? DiffOptions.EXACT : DiffOptions.EXACT.within(Long.MIN_VALUE, ticks - 1L);
            return new Verification(
                    ticks,
                    FirstDifference.between(recording, again.recording(), options)
                            .orElse(null),
                    origin.rules().equals(source.rules())
                            ? null
                            : origin.rules().comparedWith(source.rules()));
        }
    }

    private static Optional<String> simulate(
            Simulation simulation, int ticks, OutputStream out, @Nullable Consumer<Snapshot> snapshots)
            throws IOException {
        var file = new TickrecWriter(simulation.header(), List.of(), out);
        var writer = new ChunkWriter(file::add);
        Simulation.Run run = snapshots == null ? simulation.start(writer) : simulation.resume(null, 0, writer);
        for (int done = 1; done <= ticks; done++) {
            run.step();
            if (done % CHUNK_TICKS == 0 || done == ticks) {
                writer.flush();
            }
            if (snapshots != null && done % Snapshot.INTERVAL_TICKS == 0) {
                run.save().ifPresent(snapshots);
            }
        }
        file.finish();
        return Optional.empty();
    }

    /** Names the first difference, if there is one. */
    public Optional<String> difference() {
        return Optional.ofNullable(first).map(found -> found.describe("the recording", "the new run"));
    }
}
