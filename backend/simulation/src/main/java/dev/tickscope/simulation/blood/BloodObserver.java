package dev.tickscope.simulation.blood;

import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CheckResult;

/** Watches one peer's blood. */
public interface BloodObserver extends CheckObserver {
    @Override
    default void observe(Check check, CheckResult result) {}

    /** The next check is for this decal. */
    default void tracing(Trail trail, Stroke stroke) {}

    /** The last check found a surface. */
    default void left(Decal decal, DecalPool.Taken taken) {}

    default void sprayed(Source wound) {}
}
