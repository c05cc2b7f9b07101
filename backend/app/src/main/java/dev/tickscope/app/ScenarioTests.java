package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.expect.Verdict;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs scenarios as tests, each on whichever thread asks for it, and keeps the recordings of those that fail. */
final class ScenarioTests {
    private final Simulator simulator;
    private final List<Path> files;
    private final List<String> overrides;
    private final Path failures;
    private final List<Path> recordings = new ArrayList<>();
    private final AtomicLong ticksPlanned = new AtomicLong();
    private final AtomicLong ticksDone = new AtomicLong();

    ScenarioTests(Simulator simulator, List<Path> files, List<String> overrides, Path failures) {
        this.simulator = simulator;
        this.files = files;
        this.overrides = overrides;
        this.failures = failures;
        // Scenarios in two folders may have one name, and some file systems ignore letter case.
        Set<String> taken = new HashSet<>();
        for (Path file : files) {
            String name = UserFiles.stem(file);
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = UserFiles.stem(file) + "-" + copy;
            }
            recordings.add(failures.resolve(name + ".tickrec"));
        }
    }

    /** Of the scenarios that have begun. */
    String progress() {
        return ticksDone + " of " + ticksPlanned + " ticks";
    }

    /** @param out gets the recording, whatever the verdicts */
    ScenarioResult run(int index, Consumer<Recording> out) {
        Path file = files.get(index);
        long start = System.nanoTime();
        List<ScenarioResult.Check> checks = List.of();
        int ticks = 0;
        Path kept = null;
        String error = null;
        try {
            Source source = UserFiles.load(file, (text, assets) -> Source.load(simulator, text, overrides, assets));
            ticksPlanned.addAndGet(source.simulation().ticks());
            List<Chunk> chunks = Recorder.record(source.simulation(), ticksDone::incrementAndGet);
            ticks = source.simulation().ticks();
            checks = source.simulation().expectations().stream()
                    .map(expectation -> new ScenarioResult.Check(expectation.line(), Verdict.of(expectation, chunks)))
                    .toList();
            out.accept(source.recording(chunks));
            if (checks.stream().anyMatch(check -> !check.verdict().passed())) {
                kept = keep(source.recording(chunks), recordings.get(index));
            }
        } catch (InvalidInputException e) {
            error = e.getMessage();
        } catch (RuntimeException e) {
            error = file + ": the simulation threw " + e + " at "
                    + Stream.of(e.getStackTrace()).limit(5).toList();
        }
        return new ScenarioResult(file, ticks, (System.nanoTime() - start) / 1e9, checks, kept, error);
    }

    private Path keep(Recording recording, Path target) {
        try {
            Files.createDirectories(failures);
        } catch (IOException e) {
            String reason = Files.exists(failures) ? "it is not a folder" : UserFiles.reason(e);
            throw new InvalidInputException("cannot keep a recording in " + failures + ": " + reason, e);
        }
        try (OutputFile output = new OutputFile(target)) {
            output.write(stream -> RecordingFormat.TICKREC.write(recording, stream));
        }
        return target;
    }
}
