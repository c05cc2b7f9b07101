package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Blends the clips, adds the overlays, mirrors, and applies the controllers. The viewer does the same. */
final class PoseEvaluator {
    private final Rig rig;
    private final Skeleton skeleton;

    PoseEvaluator(Rig rig) {
        this.rig = rig;
        this.skeleton = rig.skeleton();
    }

    List<Transform> evaluate(Pose pose) {
        List<Transform> inRigSpace = skeleton.toRigSpace(blend(pose.clips()));
        List<Transform> bones = new ArrayList<>(inRigSpace.size());
        for (Transform bone : pose.mirrored() ? rig.mirrorTable().mirror(inRigSpace) : inRigSpace) {
            bones.add(bone.then(rig.toPawn()));
        }
        for (Rig.Controller controller : rig.controllers()) {
            for (Pose.Control control : pose.controllers()) {
                if (control.name().equals(controller.name()) && control.weight() > 0) {
                    steer(bones, controller.bones(), control);
                }
            }
        }
        return bones;
    }

    private List<LocalTransform> blend(List<Pose.Playing> clips) {
        List<LocalTransform> blended = new ArrayList<>(skeleton.bindPose());
        double total = 0;
        for (Pose.Playing playing : clips) {
            SampledClip clip = rig.clip(playing.name());
            if (!clip.overlay() && playing.weight() > 0) {
                total += playing.weight();
                List<LocalTransform> sample = sample(clip, playing);
                for (int bone = 0; bone < blended.size(); bone++) {
                    blended.set(bone, blended.get(bone).blend(sample.get(bone), playing.weight() / total));
                }
            }
        }
        for (Pose.Playing playing : clips) {
            SampledClip clip = rig.clip(playing.name());
            if (clip.overlay()) {
                overlay(blended, clip, playing);
            }
        }
        return blended;
    }

    private void overlay(List<LocalTransform> blended, SampledClip clip, Pose.Playing playing) {
        List<LocalTransform> sample = sample(clip, playing);
        for (SampledClip.Track track : clip.tracks()) {
            int bone = playing.mirrored()
                    ? rig.mirrorTable().entries().get(track.bone()).source()
                    : track.bone();
            blended.set(bone, blended.get(bone).blend(sample.get(bone), playing.weight()));
        }
    }

    private List<LocalTransform> sample(SampledClip clip, Pose.Playing playing) {
        List<LocalTransform> sample = new ArrayList<>(skeleton.bindPose());
        for (SampledClip.Track track : clip.tracks()) {
            sample.set(track.bone(), track.at(playing.time() / clip.duration()));
        }
        return playing.mirrored() ? rig.mirrorTable().mirror(skeleton, sample) : sample;
    }

    /** All of the pitch comes before any yaw, so that what pointed forward ends up pointing at just those angles. */
    private void steer(List<Transform> bones, List<Integer> joints, Pose.Control control) {
        double share = (double) control.weight() / joints.size();
        for (Transform turn : List.of(Transform.pitch(control.pitch() * share), Transform.yaw(control.yaw() * share))) {
            for (int joint : joints) {
                turnAbout(bones, joint, turn);
            }
        }
    }

    private void turnAbout(List<Transform> bones, int joint, Transform turn) {
        Vec3 pivot = bones.get(joint).origin();
        Transform aboutPivot = turn.at(pivot.minus(turn.direction(pivot)));
        for (int bone = joint; bone < bones.size(); bone++) {
            if (skeleton.isWithin(bone, joint)) {
                bones.set(bone, bones.get(bone).then(aboutPivot));
            }
        }
    }
}
