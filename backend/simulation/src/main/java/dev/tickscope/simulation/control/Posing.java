package dev.tickscope.simulation.control;

import dev.tickscope.simulation.animation.Activity;
import dev.tickscope.simulation.animation.Animator;
import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.animation.Stance;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.CoverSlip;
import dev.tickscope.simulation.moves.DownButNotOut;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import org.jspecify.annotations.Nullable;

/** Tells the animation what the pawn is doing. */
final class Posing {
    private Posing() {}

    static void advance(Step step, @Nullable SpecialMove<?> running) {
        PawnState state = step.state;
        SpecialMove.Playing playing = running == null ? null : running.playing(state, step.tuning);
        if (DownButNotOut.NAME.equals(state.diedDuring)) {
            playing = new SpecialMove.Playing(Clip.FACE_DOWN, 0);
        }
        Vec3 ahead = Vec3.ofYaw(state.yaw);
        Activity activity = new Activity(
                stance(step),
                playing == null ? null : playing.clip(),
                playing == null ? 0 : playing.progress(),
                state.velocity.dot(ahead),
                state.velocity.dot(ahead.right()),
                state.speedFactor,
                state.facingLeft && (state.cover != null || state.isDoing(CoverSlip.NAME)),
                state.aim.sightsPose(),
                Angles.wrap(state.viewYaw - state.yaw),
                state.viewPitch);
        state.animation = Animator.advance(state.animation, activity, step.tuning);
    }

    private static Stance stance(Step step) {
        PawnState state = step.state;
        CoverPosition cover = state.cover;
        if (state.diedDuring != null) {
            return Stance.DEAD;
        }
        if (state.physics != Physics.WALKING) {
            return Stance.FALLING;
        }
        if (cover == null) {
            return state.crouched || state.halfHeight < step.setup.halfHeight() ? Stance.CROUCHED : Stance.STANDING;
        }
        boolean mid = step.around.cover().linkOf(cover).type() == CoverType.MID;
        return switch (state.coverAction) {
            case NONE -> mid ? Stance.MID_COVER : Stance.STANDING_COVER;
            case LEAN_LEFT, LEAN_RIGHT -> mid ? Stance.MID_COVER_LEAN : Stance.STANDING_COVER_LEAN;
            case POP_UP -> Stance.MID_COVER_POP_UP;
        };
    }
}
