package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.tuning.Tuning;

/** An activity under construction, and a way to keep at it for some steps. */
final class Doing {
    static final Tuning TUNING = new Tuning(60);

    private final Stance stance;
    private Clip clip;
    private double progress;
    private double forward;
    private double right;
    private double factor = 1;
    private boolean left;
    private boolean aiming;
    private double yaw;
    private double pitch;

    Doing(Stance stance) {
        this.stance = stance;
    }

    Doing move(Clip moveClip, double moveProgress) {
        clip = moveClip;
        progress = moveProgress;
        return this;
    }

    Doing moving(double forwardSpeed, double rightSpeed, double speedFactor) {
        forward = forwardSpeed;
        right = rightSpeed;
        factor = speedFactor;
        return this;
    }

    Doing facingLeft(boolean facingLeft) {
        left = facingLeft;
        return this;
    }

    Doing aiming(double aimYaw, double aimPitch) {
        aiming = true;
        yaw = aimYaw;
        pitch = aimPitch;
        return this;
    }

    AnimationState after(AnimationState start, int steps) {
        return after(start, steps, TUNING);
    }

    AnimationState after(AnimationState start, int steps, Tuning tuning) {
        Activity activity = new Activity(stance, clip, progress, forward, right, factor, left, aiming, yaw, pitch);
        AnimationState state = start;
        for (int step = 0; step < steps; step++) {
            state = Animator.advance(state, activity, tuning);
        }
        return state;
    }

    /** Once every fade has ended. */
    AnimationState settled() {
        return after(AnimationState.AT_REST, 60);
    }
}
