package dev.tickscope.simulation.animation;

import org.jspecify.annotations.Nullable;

/**
 * What a pawn's animation carries from step to step. It stops changing while the pawn is still.
 *
 * @param current what is fading in, or has done so
 * @param previous what is fading out
 * @param older what was still fading out when {@code previous} was interrupted
 */
public record AnimationState(
        Layer current,
        @Nullable Layer previous,
        @Nullable Layer older,
        Gait gait,
        Aim aim,
        @Nullable SideChange sideChange) {

    public static final AnimationState AT_REST = new AnimationState(
            new Layer(Stance.STANDING, null, false, 0, 1), null, null, Gait.STILL, new Aim(0, 0, 0, 1, 1), null);

    /** One side of a cross-fade: a stance, a move's clip, or a move's gesture over a stance. */
    public record Layer(Stance stance, @Nullable Clip moveClip, boolean mirrored, float progress, float weight) {
        boolean playsStance() {
            return moveClip == null || moveClip.kind == Clip.Kind.GESTURE;
        }

        Layer weighing(double newWeight) {
            return new Layer(stance, moveClip, mirrored, progress, (float) newWeight);
        }
    }

    /**
     * @param phase 0 to 1 through the cycle that all looping clips share
     * @param forward the stride's share of a full one, -1 to 1, as is {@code right}
     */
    public record Gait(float phase, float forward, float right) {
        static final Gait STILL = new Gait(0, 0, 0);
    }

    /**
     * @param weight of the aim-down-sights pose
     * @param spineStrength 1 while the spine's controller is on, fading to 0 while it is off; so for the head
     */
    public record Aim(float weight, float yaw, float pitch, float spineStrength, float headStrength) {}

    /** @param weight of the transition's clip over the pose that it leads to */
    public record SideChange(Transition transition, float progress, float weight) {}

    /** True from the step on which a change to the left side begins. */
    public boolean mirrored() {
        return current.mirrored();
    }

    public float aimWeight() {
        return aim.weight();
    }
}
