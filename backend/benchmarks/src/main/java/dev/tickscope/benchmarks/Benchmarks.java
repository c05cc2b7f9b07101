package dev.tickscope.benchmarks;

import dev.tickscope.benchmarks.rows.Benchmark;
import dev.tickscope.benchmarks.rows.BrowserRow;
import dev.tickscope.benchmarks.rows.BytesRow;
import dev.tickscope.benchmarks.rows.CollisionRow;
import dev.tickscope.benchmarks.rows.DatabaseRow;
import dev.tickscope.benchmarks.rows.ForkRow;
import dev.tickscope.benchmarks.rows.IngestRow;
import dev.tickscope.benchmarks.rows.SearchRow;
import dev.tickscope.benchmarks.rows.SeekRow;
import dev.tickscope.benchmarks.rows.ServerMemoryRow;
import dev.tickscope.benchmarks.rows.SimulateRow;
import dev.tickscope.benchmarks.rows.StoreRow;
import dev.tickscope.benchmarks.table.Table;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.ReferenceMatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures the chosen rows and prints their table. A figure that falls short is no failure; a wrong answer is. */
@Command(name = "benchmarks", description = "Print Tickscope's figures as a Markdown table.", sortOptions = false)
public final class Benchmarks implements Callable<Integer> {
    private static final int BRIEF_TICKS = 60;

    enum Name {
        COLLISION(new CollisionRow()),
        SIMULATE(new SimulateRow()),
        STORE(new StoreRow()),
        BYTES(new BytesRow()),
        DATABASE(new DatabaseRow()),
        INGEST(new IngestRow()),
        SEEK(new SeekRow()),
        SEARCH(new SearchRow()),
        FORK(new ForkRow()),
        OPEN(BrowserRow.OPEN),
        FRAMES(BrowserRow.FRAMES),
        SERVER_MEMORY(new ServerMemoryRow()),
        BROWSER_MEMORY(BrowserRow.MEMORY);

        @SuppressWarnings("ImmutableEnumChecker") // Rows keep no state.
        private final Benchmark row;

        Name(Benchmark row) {
            this.row = row;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(names = "--only", split = ",", paramLabel = "ROW", description = "Of ${COMPLETION-CANDIDATES}")
    List<Name> only = new ArrayList<>();

    @Option(names = "--levels", paramLabel = "DIR", description = "Holds dungeon.obj and zdm2.glb")
    @Nullable
    Path levels;

    @Option(names = "--ticks", paramLabel = "N", description = "Shortens the match, for a quicker look")
    @Nullable
    Integer ticks;

    @Option(names = "--brief", description = "Only shows that each row works; its figures mean nothing")
    boolean brief;

    @Option(names = "--work", paramLabel = "DIR", description = "Where its temporary folder goes")
    Path work = Path.of(System.getProperty("java.io.tmpdir"));

    @Option(names = "--root", paramLabel = "DIR", description = "The repository. Default: the working folder")
    Path root = Path.of("");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        var match = new ReferenceMatch(root.resolve("recordings"));
        int length = Objects.requireNonNullElseGet(ticks, () -> brief ? BRIEF_TICKS : match.ticks());
        Optional<String> objection = objection(length);
        if (objection.isPresent()) {
            System.err.println(objection.get());
            return CommandLine.ExitCode.USAGE;
        }
        var table = new Table(System.out, length, brief);
        boolean failed = false;
        try (var bench = new Bench(new Bench.Options(root.toAbsolutePath(), levels, length, brief), match, work)) {
            if (brief && only.isEmpty()) {
                // Nothing is being timed in earnest, so it may start on the other core.
                bench.smallHeap();
            }
            for (Name name : Name.values()) {
                if (only.isEmpty() || only.contains(name)) {
                    failed |= !measure(name, bench, table);
                }
            }
        }
        table.finish();
        return failed ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.OK;
    }

    private static Optional<String> objection(int length) {
        if (length < BRIEF_TICKS) {
            return Optional.of("--ticks is " + length + "; it must be at least " + BRIEF_TICKS);
        }
        // The services would obey these, and one of them names a database that is in real use.
        return System.getenv().keySet().stream()
                .filter(name -> name.startsWith("TICKSCOPE_") && !name.startsWith("TICKSCOPE_TEST_"))
                .findFirst()
                .map(name -> name + " is set; unset it, since the benchmarks measure the default settings");
    }

    /** A row that fails does not cost the others their figures. */
    private static boolean measure(Name name, Bench bench, Table table) {
        try {
            name.row.measure(bench).forEach(table::add);
            return true;
        } catch (Exception e) {
            e.printStackTrace(System.err);
            table.addFailure(name.toString());
            return false;
        }
    }
}
