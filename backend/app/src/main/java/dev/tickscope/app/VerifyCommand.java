package dev.tickscope.app;

import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.recording.verify.Verification;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "verify", description = "Simulate a recording again, and name the first difference.")
final class VerifyCommand implements Callable<Integer> {
    private final Simulator simulator;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "RECORDING", description = "A .tickrec, .jsonl or .jsonl.gz file.")
    Path file = Path.of("");

    VerifyCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        try (var open = new OpenRecording(file, spec.commandLine().getErr())) {
            Recording recording = open.undamaged();
            Verification result = open.blame(() -> verify(recording));
            if (result.otherRules() != null) {
                out.println(file + ": " + result.otherRules());
            }
            out.println(file + ": "
                    + result.difference().map(where -> "differs at " + where).orElse(same(recording, result)));
            out.flush();
            return result.first() == null ? ExitCode.OK : DiffCommand.DIFFERENT;
        }
    }

    private Verification verify(Recording recording) {
        Source source = Source.of(simulator, recording);
        try (Progress progress = Progress.to(spec.commandLine().getErr())) {
            return Verification.of(WatchedChunk.showingProgress(recording, progress), source, null);
        }
    }

    private static String same(Recording recording, Verification result) {
        return recording.lastTick().orElse(0) < result.ticks()
                ? "all " + result.ticks() + " ticks came out the same"
                : "the first " + result.ticks()
                        + " ticks came out the same; the rest may lack records, and was not checked";
    }
}
