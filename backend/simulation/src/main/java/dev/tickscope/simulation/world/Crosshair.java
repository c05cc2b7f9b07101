package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.TraceOptions;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Sight;
import org.jspecify.annotations.Nullable;

/** The HUD's question: what would a shot hit? */
final class Crosshair {
    private static final double RANGE = 5000;

    private static final TraceOptions SHOT =
            TraceOptions.LEVEL.withActors().asBullet().withHitInfo();

    private Crosshair() {}

    static @Nullable String target(PawnState state, Tracer tracer) {
        Vec3 eye = Sight.eye(state);
        Hit hit = tracer.trace("crosshair", eye, eye.plus(Sight.view(state), RANGE), SHOT);
        return hit == null ? null : Evidence.nameOf(hit);
    }
}
