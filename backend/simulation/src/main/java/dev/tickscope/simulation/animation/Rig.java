package dev.tickscope.simulation.animation;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * All that it takes to turn a {@link Pose} into bones and bodies.
 *
 * @param name of its session asset
 * @param toPawn from the rig's own space to the pawn's frame, whose origin is at the feet
 */
public record Rig(
        String name,
        Skeleton skeleton,
        Transform toPawn,
        MirrorTable mirrorTable,
        List<Limb> limbs,
        List<Controller> controllers,
        List<SampledClip> clips) {

    /**
     * A capsule in its bone's space.
     *
     * @param gear whether it is only carried and drawn, so that shots pass through it
     */
    public record Limb(int bone, Vec3 from, Vec3 to, double radius, boolean gear) {}

    /** Turns each of its bones, with all that hangs from it, by an equal share of a pose's yaw and pitch. */
    public record Controller(String name, List<Integer> bones) {}

    public Rig {
        mirrorTable.requirePairs(skeleton);
    }

    /** Each bone's transform in the pawn's frame, at scale 1. */
    public List<Transform> bones(Pose pose) {
        return new PoseEvaluator(this).evaluate(pose).toList();
    }

    public PlacedBones placed(AnimationState state, Vec3 feet, double yaw, double scale) {
        Pose pose = PoseMixer.mix(state, scale);
        Transform toWorld = Transform.yaw(yaw).at(feet);
        return new PlacedBones(
                bones(pose).stream()
                        .map(bone -> bone.at(bone.origin().times(pose.scale())).then(toWorld))
                        .toList(),
                pose.scale());
    }

    /** What a bullet can hit, in world space. This evaluates every bone, so ask only when a shot comes near. */
    public List<Body> bodies(AnimationState state, Vec3 feet, double yaw, double scale) {
        return bodies(PoseMixer.mix(state, scale), feet, yaw);
    }

    /** The same from a pose, which holds the scale. */
    public List<Body> bodies(Pose pose, Vec3 feet, double yaw) {
        BoneMatrices bones = new PoseEvaluator(this).evaluate(pose);
        Transform toWorld = Transform.yaw(yaw).at(feet);
        List<Body> bodies = new ArrayList<>(limbs.size());
        for (Limb limb : limbs) {
            if (!limb.gear()) {
                bodies.add(new Body(
                        skeleton.name(limb.bone()),
                        toWorld.point(bones.point(limb.bone(), limb.from()).times(pose.scale())),
                        toWorld.point(bones.point(limb.bone(), limb.to()).times(pose.scale())),
                        limb.radius() * pose.scale()));
            }
        }
        return bodies;
    }

    SampledClip clip(String clipName) {
        for (SampledClip clip : clips) {
            if (clip.name().equals(clipName)) {
                return clip;
            }
        }
        throw new InvalidInputException("the rig '%s' has no clip '%s'".formatted(name, clipName));
    }
}
