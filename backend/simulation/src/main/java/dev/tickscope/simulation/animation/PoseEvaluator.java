package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** Blends the clips, adds the overlays, mirrors, and applies the controllers. The viewer does the same. */
final class PoseEvaluator {
    private final Rig rig;
    private final Skeleton skeleton;
    private final LocalPose sampled;

    PoseEvaluator(Rig rig) {
        this.rig = rig;
        this.skeleton = rig.skeleton();
        this.sampled = new LocalPose(skeleton.bindPose());
    }

    BoneMatrices evaluate(Pose pose) {
        BoneMatrices inRigSpace = BoneMatrices.inRigSpace(skeleton, blend(pose.clips()));
        BoneMatrices bones = pose.mirrored() ? inRigSpace.mirrored(rig.mirrorTable()) : inRigSpace;
        BoneMatrices toPawn = BoneMatrices.of(rig.toPawn());
        for (int bone = 0; bone < bones.size(); bone++) {
            bones.then(bone, toPawn, 0);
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

    private LocalPose blend(List<Pose.Playing> clips) {
        var blended = new LocalPose(skeleton.bindPose());
        double total = 0;
        for (Pose.Playing playing : clips) {
            SampledClip clip = rig.clip(playing.name());
            if (!clip.overlay() && playing.weight() > 0) {
                total += playing.weight();
                sample(clip, playing);
                for (int bone = 0; bone < skeleton.bones().size(); bone++) {
                    blended.blend(bone, sampled, playing.weight() / total);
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

    private void overlay(LocalPose blended, SampledClip clip, Pose.Playing playing) {
        sample(clip, playing);
        for (SampledClip.Track track : clip.tracks()) {
            int bone = playing.mirrored()
                    ? rig.mirrorTable().entries().get(track.bone()).source()
                    : track.bone();
            blended.blend(bone, sampled, playing.weight());
        }
    }

    private void sample(SampledClip clip, Pose.Playing playing) {
        sampled.set(skeleton.bindPose());
        for (SampledClip.Track track : clip.tracks()) {
            track.sample(playing.time() / clip.duration(), sampled);
        }
        if (playing.mirrored()) {
            sampled.set(rig.mirrorTable().mirror(skeleton, sampled.toList()));
        }
    }

    /** All of the pitch comes before any yaw, so that what pointed forward ends up pointing at just those angles. */
    private void steer(BoneMatrices bones, List<Integer> joints, Pose.Control control) {
        double share = (double) control.weight() / joints.size();
        for (Transform turn : List.of(Transform.pitch(control.pitch() * share), Transform.yaw(control.yaw() * share))) {
            for (int joint : joints) {
                turnAbout(bones, joint, turn);
            }
        }
    }

    private void turnAbout(BoneMatrices bones, int joint, Transform turn) {
        Vec3 pivot = bones.origin(joint);
        BoneMatrices aboutPivot = BoneMatrices.of(turn.at(pivot.minus(turn.direction(pivot))));
        for (int bone = joint; bone < bones.size(); bone++) {
            if (skeleton.isWithin(bone, joint)) {
                bones.then(bone, aboutPivot, 0);
            }
        }
    }
}
