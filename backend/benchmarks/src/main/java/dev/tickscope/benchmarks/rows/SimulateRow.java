package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.ReferenceMatch;
import dev.tickscope.benchmarks.workload.Stored;
import java.util.List;

/** The match from its request to its last commit, beside real time and beside simulating alone. */
public final class SimulateRow implements Benchmark {
    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        Stored match = bench.match();
        double played = match.ticks() / (double) ReferenceMatch.TICK_RATE;
        double speed = played / match.seconds();
        double unrecorded = bench.unrecordedSeconds(match.ticks());
        String took = Figure.time(match.seconds());
        return List.of(
                Figure.atLeast(50, "Simulating and storing the match", took, Figure.time(played) + " of play", speed)
                        .noting(Figure.count(match.records()) + " records"),
                Figure.atMost(
                                2,
                                "The same",
                                took,
                                Figure.time(unrecorded) + " with recording off",
                                match.seconds() / unrecorded)
                        .or("past 150× real time", speed > 150));
    }
}
