package dev.tickscope.app;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.diff.Diff;
import dev.tickscope.recording.diff.DiffOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diff", description = "Compare two recordings: the first difference, and then what happened in each.")
final class DiffCommand implements Callable<Integer> {
    static final int DIFFERENT = 1;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(index = "0", paramLabel = "A", description = "A .tickrec, .jsonl or .jsonl.gz file.")
    Path left = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    Path right = Path.of("");

    @Option(
            names = "--tolerance",
            paramLabel = "[PATH=]NUMBER",
            description = "How far numbers may differ: all of them, or those at a path, as in position=0.5.")
    List<String> tolerances = new ArrayList<>();

    @Option(
            names = "--ignore",
            paramLabel = "PATH",
            description = "A field to leave out, as in fields.roundTripMs, or whole records, as in type=check.")
    List<String> ignored = new ArrayList<>();

    @Option(names = "--offset", paramLabel = "TICKS", description = "Compare A's tick t with B's tick t + TICKS.")
    long offset;

    @Option(names = "--from", paramLabel = "TICK", description = "The first of A's ticks to compare.")
    long from = Long.MIN_VALUE;

    @Option(names = "--to", paramLabel = "TICK", description = "The last of them.")
    long to = Long.MAX_VALUE;

    @Option(names = "--json", description = "Print what the API's diff gives.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        var options = new DiffOptions(tolerances, ignored, offset, from, to);
        PrintWriter out = spec.commandLine().getOut();
        try (var a = new OpenRecording(left, spec.commandLine().getErr());
                var b = new OpenRecording(right, spec.commandLine().getErr());
                Progress progress = Progress.to(spec.commandLine().getErr())) {
            Diff diff = Diff.of(WatchedChunk.showingProgress(a.undamaged(), progress), b.undamaged(), options);
            progress.clear();
            (json ? List.of(RecordJson.MAPPER.writeValueAsString(diff)) : DiffReport.lines(diff)).forEach(out::println);
            out.flush();
            return diff.equal() ? ExitCode.OK : DIFFERENT;
        }
    }
}
