package dev.tickscope.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.sweep.Grid;
import dev.tickscope.recording.sweep.Sweeper;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "sweep",
        description = "Run a scenario over a grid of two settings and several seeds, and show a heat map.")
final class SweepCommand implements Callable<Integer> {
    private static final int EXPECTATION_FAILED = 1;

    private final Simulator simulator;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "SCENARIO", description = "A YAML or JSON file.")
    Path file = Path.of("");

    @Mixin
    WorkOptions work = new WorkOptions();

    @Option(
            names = {"-x", "--x"},
            paramLabel = "KEY=VALUES",
            description = "The columns. Default: ${DEFAULT-VALUE}")
    String x = Grid.DEFAULT_X;

    @Option(
            names = {"-y", "--y"},
            paramLabel = "KEY=VALUES",
            description = "The rows. Default: ${DEFAULT-VALUE}")
    String y = Grid.DEFAULT_Y;

    @Option(names = "--seeds", paramLabel = "N", description = "Runs in each cell. Default: ${DEFAULT-VALUE}")
    int seeds = Grid.DEFAULT_SEEDS;

    @Option(
            names = "--show",
            paramLabel = "WHAT",
            split = ",",
            description = "Any of corrections (the default), error, failed.")
    List<HeatMap.Metric> metrics = List.of(HeatMap.Metric.CORRECTIONS);

    @Option(names = "--out", paramLabel = "FILE", description = "Write every run's figures to a .csv or .json file.")
    @Nullable
    Path out;

    SweepCommand(Simulator simulator) {
        this.simulator = simulator;
    }

    @Override
    public Integer call() {
        String name = String.valueOf(out).toLowerCase(Locale.ROOT);
        if (out != null && !name.endsWith(".csv") && !name.endsWith(".json")) {
            throw new InvalidInputException("--out is " + out + "; its name must end in .csv or .json");
        }
        Grid grid = Grid.parse(x, y, seeds);
        Sweeper sweeper =
                UserFiles.load(file, (text, assets) -> new Sweeper(simulator, text, work.overrides, assets, grid));
        try (OutputFile output = out == null ? null : OutputFile.otherThan(List.of(file), out)) {
            HeatMap map = sweep(sweeper, grid);
            if (output != null) {
                output.write((name.endsWith(".csv") ? map.csv() : map.json()).getBytes(UTF_8));
            }
            long failing = map.cells().stream()
                    .flatMap(cell -> cell.runs().stream())
                    .filter(run -> run.failed() > 0)
                    .count();
            print(map, failing);
            return failing == 0 ? ExitCode.OK : EXPECTATION_FAILED;
        }
    }

    private HeatMap sweep(Sweeper sweeper, Grid grid) {
        try (Progress progress = Progress.to(spec.commandLine().getErr())) {
            sweeper.run(work.workers(), () -> {
                progress.show(() -> sweeper.done() + " of " + grid.runs() + " runs");
                return true;
            });
        }
        return new HeatMap(grid, sweeper.cells());
    }

    private void print(HeatMap map, long failing) {
        PrintWriter console = spec.commandLine().getOut();
        for (HeatMap.Metric metric : metrics) {
            map.table(metric, Ansi.AUTO).forEach(console::println);
            List<String> worst = map.worstRun(metric);
            if (!worst.isEmpty()) {
                console.println("The worst run: tickscope run " + quoted(file.toString())
                        + Stream.concat(work.overrides.stream(), worst.stream())
                                .map(setting -> " --set " + quoted(setting))
                                .collect(Collectors.joining()));
            }
            console.println();
        }
        console.println("Runs: " + map.grid().runs() + ", of which " + failing + " failed an expectation.");
        console.flush();
    }

    /** For a POSIX shell. */
    private static String quoted(String argument) {
        return argument.matches("[\\w./=:,+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
