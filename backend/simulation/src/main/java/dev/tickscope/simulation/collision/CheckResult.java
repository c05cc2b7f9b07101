package dev.tickscope.simulation.collision;

import java.util.List;

/**
 * The answer to a check.
 *
 * @param hits those that started inside, deepest first, then the others by time
 * @param cut whether there were more than {@link #MAX_HITS}
 */
public record CheckResult(List<Hit> hits, boolean cut) {
    public static final int MAX_HITS = 64;

    static final CheckResult MISS = new CheckResult(List.of(), false);
}
