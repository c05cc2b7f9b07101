package dev.tickscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.hunt.Find;
import dev.tickscope.simulation.hunt.Hunt;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "hunt",
        description =
                "Search inputs and network faults for a broken invariant, and write the smallest scenario that shows it.")
final class HuntCommand implements Callable<Integer> {
    private static final int FOUND = 1;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "SCENARIO", description = "Pawns that have no inputs are the hunt's to play.")
    Path file = Path.of("");

    @Mixin
    WorkOptions work = new WorkOptions();

    @Option(names = "--seconds", paramLabel = "S", description = "How long to search. Default: ${DEFAULT-VALUE}")
    double seconds = 60;

    @Option(names = "--tries", paramLabel = "N", description = "Stop after this many, if that comes first.")
    int tries = Integer.MAX_VALUE;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same find. Default: 0")
    long seed;

    @Option(names = "--only", paramLabel = "WHAT", split = ",", description = "Look for some of ${DEFAULT-VALUE}.")
    List<String> quarry = Hunt.QUARRY;

    @Option(names = "--keep-links", description = "Leave the clients' links as the scenario has them.")
    boolean keepLinks;

    @Option(names = "--out", paramLabel = "FILE", description = "Default: SCENARIO's name with .found.yaml, beside it")
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException {
        if (!(seconds > 0) || tries < 1) {
            throw new InvalidInputException("--seconds and --tries must be above 0");
        }
        Hunt hunt = UserFiles.load(
                file,
                (text, assets) ->
                        new Hunt(text, work.overrides, assets, new Hunt.Options(seed, tries, quarry, !keepLinks)));
        Path target = out == null ? file.resolveSibling(UserFiles.stem(file) + ".found.yaml") : out;
        PrintWriter console = spec.commandLine().getOut();
        try (OutputFile output = OutputFile.otherThan(List.of(file), target);
                Progress progress = Progress.to(spec.commandLine().getErr())) {
            Optional<Find> find = hunt.run(work.workers(), reportingTo(progress));
            progress.clear();
            String effort = String.format(
                    Locale.ROOT,
                    "%d %s and %.1f s",
                    hunt.tried(),
                    hunt.tried() == 1 ? "try" : "tries",
                    progress.seconds());
            if (find.isEmpty()) {
                console.println("Nothing broke in " + effort + ", with seed " + seed + ".");
                return ExitCode.OK;
            }
            console.println("Broke " + find.get().broken() + " in " + effort + ", with seed " + seed + ".");
            console.println(find.get().summary());
            output.write(textFor(target, find.get()).getBytes(UTF_8));
            console.println("Wrote " + target + ", with " + find.get().inputs() + " of the "
                    + find.get().inputsAtFirst() + " inputs that it was found with.");
            return FOUND;
        } finally {
            console.flush();
        }
    }

    private Hunt.Listener reportingTo(Progress progress) {
        return new Hunt.Listener() {
            @Override
            public boolean searching(int done) {
                progress.show(() -> "searching: " + done + " tries");
                return progress.seconds() < seconds;
            }

            @Override
            public void shrinking(int attempts, int inputs) {
                progress.show(() -> "shrinking a find: " + inputs + " inputs left after " + attempts + " attempts");
            }
        };
    }

    private String textFor(Path target, Find find) throws IOException {
        Path from = file.toAbsolutePath().resolveSibling("").toRealPath();
        Path to = target.toAbsolutePath().resolveSibling("").toRealPath();
        return from.equals(to) ? find.yaml() : find.yaml(name -> way(to, from.resolve(name)));
    }

    private static String way(Path folder, Path file) {
        // Between two drives there is no relative way.
        Path way = folder.getRoot().equals(file.getRoot()) ? folder.relativize(file) : file;
        return way.toString().replace(File.separatorChar, '/');
    }
}
