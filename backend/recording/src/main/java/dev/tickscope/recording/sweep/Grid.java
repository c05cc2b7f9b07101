package dev.tickscope.recording.sweep;

import dev.tickscope.recording.InvalidInputException;
import java.util.List;

/**
 * What a sweep runs: each pair of values with the seeds 1 to {@code seeds}.
 *
 * @param x the columns
 * @param y the rows
 */
public record Grid(Axis x, Axis y, int seeds) {
    public static final String DEFAULT_X = "clients.*.latencyMs=0..250:50";
    public static final String DEFAULT_Y = "clients.*.loss=0,0.02,0.05,0.1,0.2";
    public static final int DEFAULT_SEEDS = 3;

    private static final int MAX_SEEDS = 100;
    private static final int MAX_RUNS = 10_000;

    public static Grid parse(String x, String y, int seeds) {
        Grid grid = new Grid(Axis.parse(x), Axis.parse(y), seeds);
        if (grid.x.key().equalsIgnoreCase(grid.y.key())) {
            throw new InvalidInputException("both axes are " + grid.x.key() + "; they must be two settings");
        }
        if (grid.x.key().equalsIgnoreCase("seed") || grid.y.key().equalsIgnoreCase("seed")) {
            throw new InvalidInputException("seed cannot be an axis, as each cell already runs several seeds");
        }
        if (seeds < 1 || seeds > MAX_SEEDS) {
            throw new InvalidInputException("seeds is " + seeds + "; it must be from 1 to " + MAX_SEEDS);
        }
        if (grid.runs() > MAX_RUNS) {
            throw new InvalidInputException("that is " + grid.runs() + " runs; the limit is " + MAX_RUNS);
        }
        return grid;
    }

    public int runs() {
        return x.values().size() * y.values().size() * seeds;
    }

    /** The changes to the scenario that make one run. */
    public List<String> overrides(int column, int row, int seed) {
        requireWithin("column", column, 0, x.values().size() - 1);
        requireWithin("row", row, 0, y.values().size() - 1);
        requireWithin("seed", seed, 1, seeds);
        return List.of(x.setting(column), y.setting(row), "seed=" + seed);
    }

    private static void requireWithin(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new InvalidInputException(what + " is " + value + "; this sweep's go from " + min + " to " + max);
        }
    }
}
