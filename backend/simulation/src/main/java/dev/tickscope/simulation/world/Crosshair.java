package dev.tickscope.simulation.world;

import dev.tickscope.simulation.animation.Stance;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.TraceOptions;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import org.jspecify.annotations.Nullable;

/** The HUD's question: what would a shot hit? */
final class Crosshair {
    private static final double RANGE = 5000;
    /** The eye's height above the capsule's centre, as a share of its half height. */
    private static final double EYE = 0.75;

    private static final double CROUCHED_EYE = 0.05;
    /** How far a lean takes the eye to the side, likewise. */
    private static final double LEAN = 0.65;

    private static final TraceOptions SHOT =
            TraceOptions.LEVEL.withActors().asBullet().withHitInfo();

    private Crosshair() {}

    static @Nullable String target(PawnState state, Tracer tracer) {
        double side = switch (state.coverAction) {
            case LEAN_LEFT -> -LEAN;
            case LEAN_RIGHT -> LEAN;
            case NONE, POP_UP -> 0;
        };
        double height = state.animation.current().stance() == Stance.MID_COVER_LEAN ? CROUCHED_EYE : EYE;
        Vec3 eye = state.position
                .raised(height * state.halfHeight)
                .plus(Vec3.ofYaw(state.yaw).right(), side * state.halfHeight);
        Vec3 view = Vec3.ofYaw(state.viewYaw).times(Angles.cos(state.viewPitch)).withZ(Angles.sin(state.viewPitch));
        Hit hit = tracer.trace("crosshair", eye, eye.plus(view, RANGE), SHOT);
        return hit == null ? null : Evidence.nameOf(hit);
    }
}
