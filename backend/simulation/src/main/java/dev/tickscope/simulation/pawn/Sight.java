package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.animation.Stance;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;

/** Where a pawn looks from, and where to. The crosshair and every shot agree on it. */
public final class Sight {
    /** The eye's height above the capsule's centre, as a share of its half height. */
    private static final double EYE = 0.75;

    private static final double CROUCHED_EYE = 0.05;
    /** How far a lean takes the eye to the side, likewise. */
    private static final double LEAN = 0.65;

    private Sight() {}

    public static Vec3 eye(PawnState state) {
        double side = switch (state.coverAction) {
            case LEAN_LEFT -> -LEAN;
            case LEAN_RIGHT -> LEAN;
            case NONE, POP_UP -> 0;
        };
        boolean low = state.crouched || state.animation.current().stance() == Stance.MID_COVER_LEAN;
        return state.position
                .raised((low ? CROUCHED_EYE : EYE) * state.halfHeight)
                .plus(Vec3.ofYaw(state.yaw).right(), side * state.halfHeight);
    }

    public static Vec3 direction(double yaw, double pitch) {
        return Vec3.ofYaw(yaw).times(Angles.cos(pitch)).withZ(Angles.sin(pitch));
    }

    public static Vec3 view(PawnState state) {
        return direction(state.viewYaw, state.viewPitch);
    }
}
