package dev.tickscope.recording.verify;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.diff.DiffOptions;
import dev.tickscope.recording.diff.Difference;
import dev.tickscope.recording.diff.FirstDifference;
import dev.tickscope.recording.files.RecordingFile;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.recording.simulator.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What came of simulating a recording again.
 *
 * @param ticks how many were simulated and compared, from tick 0
 * @param first with the recording on the left; null when every record came out the same
 * @param otherRules how the rules that made it differ from today's; null when they are the same
 */
public record Verification(
        int ticks, @Nullable Difference first, @Nullable String otherRules) {
    /**
     * @param source what {@link Source#of} gave for the recording
     * @param snapshots gets those that a fork could start from; null takes none
     * @throws InvalidInputException when there is nothing to compare
     */
    public static Verification of(Recording recording, Source source, @Nullable Consumer<Snapshot> snapshots) {
        Origin origin = Origin.in(recording.header()).orElseThrow();
        int ticks = source.ticksOf(origin);
        if (ticks == 0) {
            throw new InvalidInputException("it holds no whole tick");
        }
        var rerun = new Rerun(source.simulation(), recording, snapshots);
        try (var again = RecordingFile.temporary(out -> rerun.write(ticks, out))) {
            boolean whole = rerun.ticks() == origin.ticks()
                    && rerun.ticks() == source.simulation().ticks();
            DiffOptions options =
                    whole ? DiffOptions.EXACT : DiffOptions.EXACT.within(Long.MIN_VALUE, rerun.ticks() - 1L);
            return new Verification(
                    rerun.ticks(),
                    FirstDifference.between(recording, again.recording(), options)
                            .orElse(null),
                    origin.rules().equals(source.rules())
                            ? null
                            : origin.rules().comparedWith(source.rules()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Names the first difference, if there is one. */
    public Optional<String> difference() {
        return Optional.ofNullable(first).map(found -> found.describe("the recording", "the new run"));
    }
}
