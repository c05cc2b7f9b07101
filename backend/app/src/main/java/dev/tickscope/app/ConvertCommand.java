package dev.tickscope.app;

import dev.tickscope.recording.files.RecordingFormat;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "convert",
        description = "Convert a .tickrec, .jsonl or .csv file to one of those, or to .pftrace or .mcap.")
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

    @Option(names = "--name", description = "The session's name (default: its own, or that of a CSV file).")
    @Nullable
    String name;

    @ArgGroup(validate = false, heading = "%nTo read CSV:%n")
    CsvFlags csv = new CsvFlags();

    ConvertCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() throws IOException {
        RecordingFormat format = RecordingFormat.toWrite(out);
        PrintWriter warnings = spec.commandLine().getErr();
        try (var output = OutputFile.otherThan(format == RecordingFormat.TICKREC ? List.of() : List.of(in), out);
                var open = new OpenRecording(in, csv.options(), warnings)) {
            Recording read = skipDamaged ? open.skippingDamage(warnings) : open.undamaged();
            rename(read.header());
            Recording recording = format == RecordingFormat.TICKREC ? Source.withAssets(simulator, read) : read;
            try (Progress progress = Progress.to(warnings)) {
                output.write(stream ->
                        RecordingFormat.write(out, WatchedChunk.showingProgress(recording, progress), stream));
            }
            spec.commandLine().getOut().println("Wrote " + out);
            spec.commandLine().getOut().flush();
        }
        return ExitCode.OK;
    }

    private void rename(ObjectNode header) {
        if (name != null) {
            header.put("name", name);
        } else if (!header.has("name") && RecordingFormat.toRead(in) == RecordingFormat.CSV) {
            header.put("name", UserFiles.stem(in).replaceFirst("(?i)\\.csv$", ""));
        }
    }
}
