package dev.tickscope.simulation.decision;

import dev.tickscope.simulation.collision.Hit;
import org.jspecify.annotations.Nullable;

/** One thing that a decision tested: what it found, against what it needed. */
public sealed interface Condition {
    String name();

    boolean passed();

    record Measured(String name, boolean passed, double value, String comparison, double limit, String unit)
            implements Condition {}

    record Stated(String name, boolean passed, String value, String limit) implements Condition {}

    /** A way or a place that had to be free. */
    record Clear(String name, @Nullable Hit blocker) implements Condition {
        @Override
        public boolean passed() {
            return blocker == null;
        }
    }
}
