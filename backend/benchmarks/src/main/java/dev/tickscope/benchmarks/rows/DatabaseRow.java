package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Bench;
import java.nio.file.Files;
import java.util.List;

/** The database that holds only the match, uncompacted, beside the match's export. */
public final class DatabaseRow implements Benchmark {
    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        double database = bench.databaseBytes();
        double file = Files.size(bench.matchFile());
        return List.of(Figure.atMost(
                1.5,
                "The database file after the match",
                Figure.megabytes(database),
                Figure.megabytes(file) + " as a `.tickrec`",
                database / file));
    }
}
