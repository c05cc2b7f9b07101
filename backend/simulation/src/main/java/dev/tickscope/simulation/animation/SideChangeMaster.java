package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.animation.AnimationState.SideChange;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/** Plays a transition when a pawn changes sides, and keeps the controllers that would fight it off meanwhile. */
final class SideChangeMaster {
    static final Setting DURATION = Setting.Unit.SECONDS.setting(
            "animation.sideChangeTime", 0.3, "How long the transition between facing right and facing left lasts.");

    /** The share of a transition over which it fades in, and out again. */
    private static final double FADE = 0.25;

    private SideChangeMaster() {}

    static @Nullable SideChange advance(AnimationState state, Activity activity, Tuning tuning) {
        SideChange running = state.sideChange();
        if (activity.facingLeft() != state.mirrored()) {
            running = begin(running, Transition.bestFit(activity));
        }
        if (running == null) {
            return null;
        }
        double step = Animator.stepOf(tuning.get(DURATION), tuning);
        double progress = running.progress() + step;
        if (progress > 1 - step / 2) {
            return null;
        }
        boolean fits = running.transition() == Transition.BODY_STANCE || isTurning(running, activity);
        double wanted = fits ? Math.min(1, (1 - progress) / FADE) : 0;
        return new SideChange(running.transition(), (float) progress, (float)
                Numbers.approach(running.weight(), wanted, step / FADE));
    }

    /** Each transition is its own mirror image played backward, so turning back takes it up where it is. */
    private static SideChange begin(@Nullable SideChange running, Transition transition) {
        return running != null && running.transition() == transition
                ? new SideChange(transition, 1 - running.progress(), running.weight())
                : new SideChange(transition, 0, 0);
    }

    /** Whether a whole-body transition is playing, and still fits what the pawn does. */
    static boolean isTurning(@Nullable SideChange running, Activity activity) {
        return running != null
                && running.transition() != Transition.BODY_STANCE
                && running.transition() == Transition.bestFit(activity);
    }

    static boolean allows(@Nullable SideChange running, BoneController controller) {
        return running == null || !running.transition().switchesOff(controller);
    }
}
