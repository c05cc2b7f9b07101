package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Bench;
import java.util.List;

/** A row of the table, which may take several lines. It measures both sides of its ratios. */
public interface Benchmark {
    /** Throws when the product fails or gives a wrong answer, and never for being slow. */
    List<Figure> measure(Bench bench) throws Exception;

    static void requireEqual(String what, long expected, long actual) {
        if (expected != actual) {
            throw new IllegalStateException(what + ": expected " + expected + ", got " + actual);
        }
    }
}
