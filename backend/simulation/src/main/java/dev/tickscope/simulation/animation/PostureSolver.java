package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.animation.Posture.Handle;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns a posture's handles into the mannequin's bones. */
final class PostureSolver {
    private static final List<Joint> SPINE = List.of(Joint.SPINE_01, Joint.SPINE_02, Joint.SPINE_03);
    /** A limb stops just short of straight, so that it still has a plane to bend in. */
    private static final double MAX_STRETCH = 0.999;

    private final Posture posture;
    private final Map<Joint, Transform> placed = new EnumMap<>(Joint.class);

    private PostureSolver(Posture posture) {
        this.posture = posture;
    }

    static List<LocalTransform> solve(Posture posture) {
        PostureSolver solver = new PostureSolver(posture);
        solver.placeTrunk();
        solver.placeArms();
        solver.placeLeg(Joint.THIGH_R, Joint.CALF_R, Joint.FOOT_R, Handle.RIGHT_ANKLE, Handle.RIGHT_FOOT_TURN);
        solver.placeLeg(Joint.THIGH_L, Joint.CALF_L, Joint.FOOT_L, Handle.LEFT_ANKLE, Handle.LEFT_FOOT_TURN);
        Transform figure = solver.turn(Handle.FIGURE_TURN).at(posture.get(Handle.FIGURE_SHIFT));
        return MannequinSkeleton.toLocal(joint ->
                joint == Joint.ROOT ? Transform.IDENTITY : solver.at(joint).then(figure));
    }

    private void placeTrunk() {
        placed.put(Joint.PELVIS, turn(Handle.HIPS_TURN).at(posture.get(Handle.HIPS)));
        Transform bend = turn(posture.get(Handle.SPINE_TURN).times(1.0 / SPINE.size()));
        for (Joint joint : SPINE) {
            placed.put(joint, bend.then(at(joint)));
        }
        placed.put(Joint.HEAD, turn(Handle.HEAD_TURN).at(at(Joint.HEAD).origin()));
        Vec3 grip = at(Joint.SPINE_03).origin().plus(posture.get(Handle.RIFLE));
        placed.put(Joint.WEAPON, turn(Handle.RIFLE_TURN).at(grip));
    }

    private void placeArms() {
        Transform rifle = at(Joint.WEAPON);
        Transform chest = at(Joint.SPINE_03);
        Vec3 rightHand = rifle.point(posture.get(Handle.RIGHT_GRIP));
        Vec3 leftHand = rifle.point(posture.get(Handle.LEFT_GRIP))
                .lerp(posture.get(Handle.REACH), posture.get(Handle.LETTING_GO).x());
        bend(Joint.UPPER_ARM_R, Joint.FOREARM_R, Joint.HAND_R, rightHand, chest.direction(new Vec3(-1, 1, -1.5)), -1);
        bend(Joint.UPPER_ARM_L, Joint.FOREARM_L, Joint.HAND_L, leftHand, chest.direction(new Vec3(-1, -1, -1.5)), -1);
    }

    private void placeLeg(Joint thigh, Joint calf, Joint foot, Handle ankle, Handle footTurn) {
        Vec3 across = Vec3.ofYaw(posture.get(footTurn).x()).right();
        Vec3 kneeward = posture.get(ankle).minus(at(thigh).origin()).cross(across);
        bend(thigh, calf, foot, posture.get(ankle), kneeward, 1);
        placed.put(foot, turn(footTurn).at(at(foot).origin()));
    }

    /**
     * Bends a limb of two bones so that it ends at the target, or points at one that is out of reach.
     *
     * @param pole the way that the middle joint sticks out
     * @param front 1 when that is the limb's front, as with a knee, and -1 when it is its back
     */
    private void bend(Joint upper, Joint lower, Joint end, Vec3 target, Vec3 pole, int front) {
        double upperLength = upper.rest().distance(lower.rest());
        double lowerLength = lower.rest().distance(end.rest());
        Vec3 start = at(upper).origin();
        Vec3 toward = target.minus(start).unit();
        double reach = Numbers.clamp(
                target.distance(start),
                Math.abs(upperLength - lowerLength) + 1,
                (upperLength + lowerLength) * MAX_STRETCH);
        double along = (reach * reach + upperLength * upperLength - lowerLength * lowerLength) / (2 * reach);
        Vec3 outward = pole.alongPlane(toward).unit();
        Vec3 middle = start.plus(toward, along).plus(outward, Math.sqrt(upperLength * upperLength - along * along));
        Vec3 hinge = outward.cross(toward).times(front);
        placed.put(upper, hanging(start, middle, hinge));
        placed.put(lower, hanging(middle, start.plus(toward, reach), hinge));
    }

    /** Limbs hang straight down at rest. */
    private static Transform hanging(Vec3 from, Vec3 to, Vec3 hinge) {
        Vec3 up = from.minus(to).unit();
        return new Transform(hinge.cross(up), hinge, up, from);
    }

    /** A joint that nothing has placed follows its parent. */
    private Transform at(Joint joint) {
        Transform own = placed.get(joint);
        if (own != null) {
            return own;
        }
        Joint parent = Objects.requireNonNull(joint.parent);
        return Transform.IDENTITY.at(joint.rest().minus(parent.rest())).then(at(parent));
    }

    private Transform turn(Handle handle) {
        return turn(posture.get(handle));
    }

    private static Transform turn(Vec3 yawPitchRoll) {
        return Transform.roll(yawPitchRoll.z())
                .then(Transform.pitch(yawPitchRoll.y()))
                .then(Transform.yaw(yawPitchRoll.x()));
    }
}
