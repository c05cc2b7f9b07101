package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.expect.Verdict;
import dev.tickscope.recording.jsonl.JsonLinesWriter;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Simulate scenarios without a server, and check what they expect.")
final class RunCommand implements Callable<Integer> {
    private static final int EXPECTATION_FAILED = 1;

    private record Scenario(Path file, Simulation simulation) {}

    private final Simulator simulator;
    private int met;
    private int failed;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "1..*", paramLabel = "SCENARIO", description = "A YAML or JSON file.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a scenario path or a tuning key, as in clients.client1.loss=0.05.")
    List<String> overrides = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE", description = "Write the recording to a .jsonl file.")
    @Nullable
    Path out;

    RunCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() {
        if (out != null) {
            checkOut(out);
        }
        // A mistake in the last file should not wait for the first to be simulated.
        List<Scenario> scenarios = files.stream().map(this::load).toList();
        try (OutputFile output = out == null ? null : new OutputFile(out)) {
            for (Scenario scenario : scenarios) {
                run(scenario, output);
            }
        }
        print(
                met + failed == 0
                        ? "No expectations to check."
                        : "Expectations: " + met + " met, " + failed + " failed.");
        return failed == 0 ? ExitCode.OK : EXPECTATION_FAILED;
    }

    private void checkOut(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".jsonl")) {
            throw new InvalidInputException("--out is " + file + "; its name must end in .jsonl");
        }
        if (files.size() > 1) {
            throw new InvalidInputException("--out holds one recording, and there are " + files.size() + " scenarios");
        }
    }

    private Scenario load(Path file) {
        byte[] text = UserFiles.read(file);
        try {
            return new Scenario(file, simulator.load(text, overrides, UserFiles.beside(file)));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    private void run(Scenario scenario, @Nullable OutputFile output) {
        Simulation simulation = scenario.simulation();
        List<Chunk> chunks = Recorder.record(simulation);
        print(scenario.file() + ": simulated " + simulation.ticks() + " ticks");
        for (Expectation expectation : simulation.expectations()) {
            report(expectation, Verdict.of(expectation, chunks));
        }
        if (output != null) {
            MergedReader records = new MergedReader(chunks, RecordQuery.ALL);
            long count = output.write(stream -> JsonLinesWriter.write(simulation.header(), records, stream));
            print("Wrote " + count + " records to " + out);
        }
    }

    private void report(Expectation expectation, Verdict verdict) {
        String claim = "line " + expectation.line() + ": " + verdict.wanted();
        if (verdict.passed()) {
            met++;
            print("  ok    " + claim);
        } else {
            failed++;
            print("  FAIL  " + claim);
            print("        " + verdict.found());
        }
    }

    private void print(String line) {
        PrintWriter console = spec.commandLine().getOut();
        console.println(line);
        console.flush();
    }
}
