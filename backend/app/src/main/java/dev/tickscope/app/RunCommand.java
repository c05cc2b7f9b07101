package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulator;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Simulate scenarios without a server, and check what they expect.")
final class RunCommand implements Callable<Integer> {
    private static final int EXPECTATION_FAILED = 1;

    private final Simulator simulator;
    private final List<ScenarioResult> results = new ArrayList<>();

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "1..*", paramLabel = "SCENARIO", description = "A YAML or JSON file.")
    List<Path> files = new ArrayList<>();

    @Mixin
    WorkOptions work = new WorkOptions();

    @Option(names = "--out", paramLabel = "FILE", description = "Write the recording to a .tickrec or .jsonl file.")
    @Nullable
    Path out;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--failures",
            paramLabel = "DIR",
            description = "Where the recording of each failure is kept. Default: ${DEFAULT-VALUE}")
    Path failures = Path.of("tickscope-failures");

    RunCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() {
        if (out != null) {
            RecordingFormat.toWrite(out);
            if (files.size() > 1) {
                throw new InvalidInputException(
                        "--out holds one recording, and there are " + files.size() + " scenarios");
            }
        }
        try (OutputFile output = out == null ? null : OutputFile.otherThan(files, out);
                OutputFile report = junit == null ? null : OutputFile.otherThan(files, junit)) {
            runAll(recording -> write(recording, output));
            if (report != null) {
                report.write(stream -> JUnitReport.write(results, stream));
            }
        }
        return conclude();
    }

    private void write(Recording recording, @Nullable OutputFile output) {
        if (output != null) {
            output.write(stream -> RecordingFormat.write(output.target(), recording, stream));
        }
    }

    private void runAll(Consumer<Recording> keeper) {
        ScenarioTests tests = new ScenarioTests(simulator, files, work.overrides, failures);
        try (Progress progress = Progress.to(spec.commandLine().getErr())) {
            work.workers()
                    .inOrder(
                            files.size(),
                            index -> tests.run(index, keeper),
                            result -> {
                                progress.clear();
                                report(result);
                                return results.add(result);
                            },
                            () -> {
                                progress.show(() -> "scenario " + (results.size() + 1) + " of " + files.size() + ", "
                                        + tests.progress());
                                return true;
                            });
        }
    }

    private void report(ScenarioResult result) {
        if (result.ticks() > 0) {
            print(result.file() + ": simulated " + result.ticks() + " ticks");
        }
        for (ScenarioResult.Check check : result.checks()) {
            boolean passed = check.verdict().passed();
            print((passed ? "  ok    " : "  FAIL  ") + check.place() + ": "
                    + check.verdict().wanted());
            if (!passed) {
                print("        " + check.verdict().found());
            }
        }
        if (result.recording() != null) {
            print("  The recording is " + result.recording());
        }
        if (result.error() != null) {
            PrintWriter err = spec.commandLine().getErr();
            err.println("tickscope: " + result.error());
            err.flush();
        } else if (out != null) {
            print("Wrote " + out);
        }
    }

    private int conclude() {
        long checks =
                results.stream().mapToLong(result -> result.checks().size()).sum();
        long failed = results.stream().mapToLong(ScenarioResult::failures).sum();
        long errors = results.stream().filter(result -> result.error() != null).count();
        if (results.stream().anyMatch(result -> result.ticks() > 0)) {
            print((checks == 0
                            ? "No expectations to check."
                            : "Expectations: " + (checks - failed) + " met, " + failed + " failed.")
                    + (errors == 0 ? "" : " Scenarios with an error: " + errors + " of " + files.size() + "."));
        }
        return errors > 0 ? ExitCode.USAGE : failed > 0 ? EXPECTATION_FAILED : ExitCode.OK;
    }

    private void print(String line) {
        PrintWriter console = spec.commandLine().getOut();
        console.println(line);
        console.flush();
    }
}
