package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.animation.AnimationState.Aim;
import dev.tickscope.simulation.animation.AnimationState.Gait;
import dev.tickscope.simulation.animation.AnimationState.Layer;
import dev.tickscope.simulation.animation.AnimationState.SideChange;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/** Advances a pawn's animation by one step. It evaluates no bones. */
public final class Animator {
    static final Setting BLEND_TIME = Setting.Unit.SECONDS.setting(
            "animation.blendTime", 0.12, "How long one pose takes to fade into the next; 0 cuts.");
    static final Setting AIM_BLEND_TIME = Setting.Unit.SECONDS.setting(
            "animation.aimBlendTime", 0.15, "How long the rifle takes to come up to the eye, and to go down.");

    private Animator() {}

    public static AnimationState advance(AnimationState state, Activity activity, Tuning tuning) {
        double fade = stepOf(tuning.get(BLEND_TIME), tuning);
        SideChange sideChange = SideChangeMaster.advance(state, activity, tuning);
        // The fade beneath a turn keeps pace with it, or the pawn would whip round before the turn has faded in.
        double layerFade = SideChangeMaster.isTurning(sideChange, activity)
                ? stepOf(tuning.get(SideChangeMaster.DURATION), tuning)
                : fade;
        Stack stack = stackFor(state, activity);
        Layer current = new Layer(
                activity.stance(),
                activity.moveClip(),
                activity.facingLeft(),
                (float) progress(stack.top() == null ? 0 : stack.top().progress(), activity, tuning),
                beginsBuried(activity) ? 1 : (float) Math.min(1, weightOf(stack.top()) + layerFade));
        double fading = weightOf(stack.previous()) + weightOf(stack.older());
        double kept = fading == 0 ? 0 : (1 - current.weight()) / fading;
        return new AnimationState(
                current,
                scaled(stack.previous(), kept),
                scaled(stack.older(), kept),
                gait(state.gait(), activity, fade, tuning),
                aim(state.aim(), activity, sideChange, fade, tuning),
                sideChange);
    }

    /** @param top the layer that the activity carries on, if any */
    private record Stack(
            @Nullable Layer top,
            @Nullable Layer previous,
            @Nullable Layer older) {}

    /** Going back to what is still fading out takes it up at the weight that it has left. */
    private static Stack stackFor(AnimationState state, Activity activity) {
        Layer previous = state.previous();
        if (continues(state.current(), activity)) {
            return new Stack(state.current(), previous, state.older());
        }
        return previous != null && continues(previous, activity)
                ? new Stack(previous, state.current(), state.older())
                : new Stack(null, state.current(), heavier(previous, state.older()));
    }

    /** The share of a duration that one step covers. */
    static double stepOf(double seconds, Tuning tuning) {
        return 1 / Math.max(1, seconds * tuning.tickRate());
    }

    private static boolean continues(Layer layer, Activity activity) {
        Clip clip = activity.moveClip();
        if (layer.moveClip() != clip || layer.mirrored() != activity.facingLeft()) {
            return false;
        }
        boolean restarted =
                clip != null && clip.kind.followsProgress() && (float) activity.moveProgress() < layer.progress();
        return !restarted && (!layer.playsStance() || layer.stance() == activity.stance());
    }

    /** Fading into these would sink a pawn that has only just spawned. */
    private static boolean beginsBuried(Activity activity) {
        return activity.moveClip() == Clip.EMERGE || activity.moveClip() == Clip.EMERGE_BURST;
    }

    private static double progress(double before, Activity activity, Tuning tuning) {
        Clip clip = activity.moveClip();
        if (clip != null) {
            return clip.kind.followsProgress() ? Numbers.clamp(activity.moveProgress(), 0, 1) : 0;
        }
        return activity.stance() == Stance.DEAD ? Math.min(1, before + stepOf(Clip.DIE.seconds, tuning)) : 0;
    }

    private static Gait gait(Gait gait, Activity activity, double fade, Tuning tuning) {
        double forward = activity.forwardSpeed();
        double right = activity.rightSpeed();
        double fullStride =
                Math.max(Math.sqrt(forward * forward + right * right), Stride.SPEED * activity.speedFactor());
        double perSpeed = fullStride == 0 ? 0 : 1 / fullStride;
        float newForward = (float) Numbers.approach(gait.forward(), forward * perSpeed, fade);
        float newRight = (float) Numbers.approach(gait.right(), right * perSpeed, fade);
        Clip moveClip = activity.moveClip();
        boolean moveLoops = moveClip != null && moveClip.kind == Clip.Kind.LOOP;
        if (!moveLoops && newForward == 0 && newRight == 0) {
            return Gait.STILL;
        }
        Clip cycle = moveClip != null && moveLoops ? moveClip : PoseMixer.strideOf(activity.stance());
        double phase = gait.phase() + activity.speedFactor() / (cycle.seconds * tuning.tickRate());
        return new Gait((float) (phase % 1), newForward, newRight);
    }

    private static Aim aim(Aim aim, Activity activity, @Nullable SideChange sideChange, double fade, Tuning tuning) {
        return new Aim(
                toward(activity.aiming(), aim.weight(), stepOf(tuning.get(AIM_BLEND_TIME), tuning)),
                (float) Angles.wrap(activity.aimYaw()),
                (float) activity.aimPitch(),
                toward(SideChangeMaster.allows(sideChange, BoneController.SPINE_AIM), aim.spineStrength(), fade),
                toward(SideChangeMaster.allows(sideChange, BoneController.HEAD_LOOK), aim.headStrength(), fade));
    }

    private static float toward(boolean on, float weight, double step) {
        return (float) Numbers.approach(weight, on ? 1 : 0, step);
    }

    private static @Nullable Layer heavier(@Nullable Layer first, @Nullable Layer second) {
        return weightOf(first) >= weightOf(second) ? first : second;
    }

    private static double weightOf(@Nullable Layer layer) {
        return layer == null ? 0 : layer.weight();
    }

    private static @Nullable Layer scaled(@Nullable Layer layer, double factor) {
        return layer == null || factor == 0 ? null : layer.weighing(layer.weight() * factor);
    }
}
