package dev.tickscope.simulation.blood;

import dev.tickscope.simulation.skin.Landmark;
import org.jspecify.annotations.Nullable;

/**
 * The three strategies of one decal.
 *
 * @param from the bone that bleeds, if not the trail's own source
 */
public record Stroke(
        Choice choice, Trace trace, Timing timing, @Nullable Landmark from) {
    Stroke(Choice choice, Trace trace, Timing timing) {
        this(choice, trace, timing, null);
    }

    Stroke(Choice choice, Trace trace) {
        this(choice, trace, Timing.DEFAULT);
    }
}
