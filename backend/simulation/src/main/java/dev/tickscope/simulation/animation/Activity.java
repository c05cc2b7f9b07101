package dev.tickscope.simulation.animation;

import org.jspecify.annotations.Nullable;

/**
 * What a pawn is doing on one step, as far as its animation cares.
 *
 * @param moveClip the running special move's clip, which takes the stance's place unless it is a gesture
 * @param moveProgress 0 to 1 through a move clip that plays once
 * @param forwardSpeed in cm/s in the body's frame, as is {@code rightSpeed}
 * @param speedFactor scales the play rate of looping clips
 * @param facingLeft whether the pose is to be mirrored
 * @param aimYaw in degrees, relative to the body
 */
public record Activity(
        Stance stance,
        @Nullable Clip moveClip,
        double moveProgress,
        double forwardSpeed,
        double rightSpeed,
        double speedFactor,
        boolean facingLeft,
        boolean aiming,
        double aimYaw,
        double aimPitch) {}
