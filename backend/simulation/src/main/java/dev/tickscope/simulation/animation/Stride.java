package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.animation.Posture.Handle;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;

/**
 * Sets a posture walking. A planted foot moves back just as fast as the pawn moves on, so it does not slide.
 *
 * @param heading the yaw of travel, in the figure's frame
 * @param planted the share of the cycle that a foot spends on the floor
 * @param lift how high a foot swings
 */
record Stride(Posture posture, double heading, double planted, double lift) {
    /** The speed that strides are made for, at speed factor 1. The factor scales both speed and play rate. */
    static final double SPEED = 300;

    private static final double TOE_DROP_PER_CM = 1.6;
    private static final double BOB_PER_CM = 0.1;

    Posture at(double phase, double cycleSeconds) {
        double length = SPEED * cycleSeconds * planted;
        Posture stepped = step(posture, Handle.RIGHT_ANKLE, Handle.RIGHT_FOOT_TURN, phase % 1, length);
        return step(stepped, Handle.LEFT_ANKLE, Handle.LEFT_FOOT_TURN, (phase + 0.5) % 1, length)
                .plus(Handle.HIPS, Vec3.UP.times(-lift * BOB_PER_CM * Angles.cos(720 * (phase - planted / 2))))
                .plus(Handle.RIFLE, new Vec3(0, 2 * Angles.sin(360 * phase), 0));
    }

    private Posture step(Posture before, Handle ankle, Handle footTurn, double phase, double length) {
        double ahead = 0.5 - Curves.ramp(phase, 0, planted) + Curves.ease(phase, planted, 1);
        double height = lift * Angles.sin(180 * Curves.ramp(phase, planted, 1));
        return before.plus(ankle, Vec3.ofYaw(heading).times(ahead * length).raised(height))
                .plus(footTurn, new Vec3(0, -height * TOE_DROP_PER_CM, 0));
    }
}
