package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.animation.AnimationState.Aim;
import dev.tickscope.simulation.animation.AnimationState.Gait;
import dev.tickscope.simulation.animation.AnimationState.Layer;
import dev.tickscope.simulation.animation.AnimationState.SideChange;
import dev.tickscope.simulation.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blend tree: works out which clips an animation state plays, when, and how strongly. */
final class PoseMixer {
    private record Walk(Clip still, Clip forward, Clip backward, Clip left, Clip right) {}

    private static final Walk UPRIGHT =
            new Walk(Clip.STAND, Clip.WALK_FORWARD, Clip.WALK_BACKWARD, Clip.WALK_LEFT, Clip.WALK_RIGHT);
    private static final Walk CROUCHED =
            new Walk(Clip.CROUCH, Clip.CROUCH_FORWARD, Clip.CROUCH_BACKWARD, Clip.CROUCH_LEFT, Clip.CROUCH_RIGHT);

    private final AnimationState state;
    private final List<Pose.Playing> clips = new ArrayList<>();
    /** The weight of the layers that leave the arms free for the aim overlay. */
    private double armsFree;
    /** The weight of the layers whose own clip aims. */
    private double aimingFromCover;

    private double hiding;

    private PoseMixer(AnimationState state) {
        this.state = state;
    }

    static Pose mix(AnimationState state, double scale) {
        return new PoseMixer(state).pose((float) scale);
    }

    /** The clip whose cycle sets the pace of a stance's steps. */
    static Clip strideOf(Stance stance) {
        return switch (stance) {
            case CROUCHED -> Clip.CROUCH_FORWARD;
            case MID_COVER -> Clip.MID_COVER_MOVE;
            case STANDING_COVER -> Clip.STANDING_COVER_MOVE;
            default -> Clip.WALK_FORWARD;
        };
    }

    private Pose pose(float scale) {
        addLayer(state.older());
        addLayer(state.previous());
        addLayer(state.current());
        Aim aim = state.aim();
        double sighting = armsFree * aim.weight();
        add(Clip.AIM, 0, sighting, state.mirrored());
        addGesture(state.older());
        addGesture(state.previous());
        addGesture(state.current());
        SideChange sideChange = state.sideChange();
        if (sideChange != null) {
            add(sideChange.transition().clip, sideChange.progress(), sideChange.weight(), state.mirrored());
        }
        return new Pose(
                scale,
                state.mirrored(),
                clips,
                List.of(
                        control(BoneController.SPINE_AIM, (sighting + aimingFromCover) * aim.spineStrength()),
                        control(BoneController.HEAD_LOOK, (armsFree - sighting + hiding) * aim.headStrength())));
    }

    private void addLayer(@Nullable Layer layer) {
        if (layer == null) {
            return;
        }
        Clip moveClip = layer.moveClip();
        if (moveClip != null && !layer.playsStance()) {
            add(moveClip, layer, 1);
            return;
        }
        switch (layer.stance()) {
            case STANDING -> addWalk(UPRIGHT, layer);
            case CROUCHED -> addWalk(CROUCHED, layer);
            case FALLING -> addFall(layer);
            case MID_COVER -> addHiding(Clip.MID_COVER_IDLE, layer);
            case STANDING_COVER -> addHiding(Clip.STANDING_COVER_IDLE, layer);
            case MID_COVER_LEAN -> addAimFromCover(Clip.MID_COVER_LEAN, layer);
            case MID_COVER_POP_UP -> addAimFromCover(Clip.MID_COVER_POP_UP, layer);
            case STANDING_COVER_LEAN -> addAimFromCover(Clip.STANDING_COVER_LEAN, layer);
            case DEAD -> add(Clip.DIE, layer, 1);
        }
    }

    private void addGesture(@Nullable Layer layer) {
        if (layer != null && layer.moveClip() != null && layer.playsStance()) {
            add(layer.moveClip(), layer, 1);
        }
    }

    private void addWalk(Walk walk, Layer layer) {
        Gait gait = state.gait();
        double forward = gait.forward();
        double right = layer.mirrored() ? -gait.right() : gait.right();
        double stride = Math.min(1, Math.sqrt(forward * forward + right * right));
        add(walk.still(), layer, 1 - stride);
        if (stride > 0) {
            double perShare = stride / (Math.abs(forward) + Math.abs(right));
            add(forward > 0 ? walk.forward() : walk.backward(), layer, Math.abs(forward) * perShare);
            add(right > 0 ? walk.right() : walk.left(), layer, Math.abs(right) * perShare);
        }
        armsFree += layer.weight();
    }

    private void addFall(Layer layer) {
        add(Clip.FALL, layer, 1);
        armsFree += layer.weight();
    }

    private void addHiding(Clip idle, Layer layer) {
        double stride = Math.abs(state.gait().right());
        add(idle, layer, 1 - stride);
        add(strideOf(layer.stance()), layer, stride);
        hiding += layer.weight();
    }

    private void addAimFromCover(Clip clip, Layer layer) {
        add(clip, layer, 1);
        aimingFromCover += layer.weight();
    }

    private void add(Clip clip, Layer layer, double share) {
        double progress = clip.kind == Clip.Kind.LOOP ? state.gait().phase() : layer.progress();
        add(clip, progress, layer.weight() * share, layer.mirrored());
    }

    private void add(Clip clip, double progress, double weight, boolean onLeftSide) {
        if (weight > 0) {
            clips.add(new Pose.Playing(
                    clip.recordedName,
                    (float) (progress * clip.seconds),
                    (float) weight,
                    onLeftSide != state.mirrored()));
        }
    }

    private Pose.Control control(BoneController controller, double weight) {
        return new Pose.Control(
                controller.recordedName,
                SideChangeMaster.allows(state.sideChange(), controller),
                (float) weight,
                (float) Numbers.clamp(state.aim().yaw(), -controller.reach, controller.reach),
                (float) Numbers.clamp(state.aim().pitch(), -controller.reach, controller.reach));
    }
}
