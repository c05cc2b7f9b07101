package dev.tickscope.benchmarks.collision;

import java.util.List;
import java.util.function.Supplier;

/** Finds first hits in one mesh. */
public interface Engine {
    /** In place of a time, which is from 0 to 1. */
    double MISS = 1000;

    /** Puts the cases into the engine's own terms, and gives a pass that finds the time of each one's first hit. */
    Supplier<double[]> prepare(List<Case> cases);
}
