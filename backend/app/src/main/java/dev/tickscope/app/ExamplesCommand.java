package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "examples", description = "Write the example scenarios and their levels, keeping files that exist.")
final class ExamplesCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "Default: recordings")
    Path folder = Path.of("recordings");

    @Override
    public Integer call() throws IOException {
        makeFolder();
        List<String> all = BundledExamples.files("*");
        List<String> missing =
                all.stream().filter(name -> !Files.exists(folder.resolve(name))).toList();
        for (String name : missing) {
            try (var file = new OutputFile(folder.resolve(name))) {
                file.write(BundledExamples.read(name).orElseThrow());
            }
        }
        int kept = all.size() - missing.size();
        PrintWriter out = spec.commandLine().getOut();
        out.println("Wrote " + missing.size() + " files to " + folder + (kept > 0 ? ", and kept " + kept : ""));
        out.flush();
        return ExitCode.OK;
    }

    private void makeFolder() {
        if (Files.isRegularFile(folder)) {
            throw new InvalidInputException("cannot write to " + folder + ": it is a file");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InvalidInputException("cannot write to " + folder + ": " + UserFiles.reason(e), e);
        }
    }
}
