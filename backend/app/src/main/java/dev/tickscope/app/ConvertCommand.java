package dev.tickscope.app;

import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "convert", description = "Convert a recording between .tickrec, .jsonl and .jsonl.gz.")
final class ConvertCommand implements Callable<Integer> {
    private final Simulator simulator;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "IN", description = "The recording to read.")
    Path in = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write; its extension gives the format.")
    Path out = Path.of("");

    @Option(
            names = "--skip-damaged",
            description = "Leave out the chunks whose checksums are wrong, and keep the rest.")
    boolean skipDamaged;

    ConvertCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() throws IOException {
        RecordingFormat format = RecordingFormat.of(out);
        PrintWriter warnings = spec.commandLine().getErr();
        try (var output = new OutputFile(out);
                var open = new OpenRecording(in, warnings)) {
            Recording read = skipDamaged ? open.skippingDamage(warnings) : open.undamaged();
            Recording recording = format == RecordingFormat.TICKREC ? Source.withAssets(simulator, read) : read;
            output.write(stream -> RecordingFormat.write(out, recording, stream));
            spec.commandLine().getOut().println("Wrote " + out);
            spec.commandLine().getOut().flush();
        }
        return ExitCode.OK;
    }
}
