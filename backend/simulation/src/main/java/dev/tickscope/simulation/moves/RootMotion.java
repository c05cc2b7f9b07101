package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Step;

/** Lets a clip's root-motion curve move the pawn. */
final class RootMotion {
    private RootMotion() {}

    /** @param reach how far the whole clip goes: forward, to the side and up */
    static void drive(Step step, Clip clip, double yaw, Vec3 reach, boolean mirrored) {
        Vec3 share = clip.rootMotion(SpecialMove.progress(step.state, 1), mirrored)
                .minus(clip.rootMotion(SpecialMove.progress(step.state, 0), mirrored));
        Vec3 ahead = Vec3.ofYaw(yaw);
        step.driveBy(ahead.times(share.x() * reach.x())
                .plus(ahead.right(), share.y() * reach.y())
                .raised(share.z() * reach.z()));
    }
}
