package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The mannequin's skeleton, mirror table and limbs. In its own space X points left, Y forward and Z up. */
final class MannequinSkeleton {
    static final Transform TO_PAWN = Transform.yaw(-90);

    private static final Transform FROM_PAWN = TO_PAWN.inverse();
    private static final List<Joint> JOINTS = List.of(Joint.values());

    static final Skeleton SKELETON =
            new Skeleton(JOINTS.stream().map(MannequinSkeleton::bone).toList());

    /** The root keeps the rig's own axes, so the one that it flips is X. Every other bone's Z points sideways. */
    static final MirrorTable MIRROR_TABLE = new MirrorTable(
            MirrorTable.DEFAULT_AXIS,
            MirrorTable.DEFAULT_FLIP_AXIS,
            JOINTS.stream()
                    .map(joint -> new MirrorTable.Entry(index(joint.opposite()), joint == Joint.ROOT ? Axis.X : null))
                    .toList());

    static final List<Rig.Limb> LIMBS = limbs();

    private MannequinSkeleton() {}

    static int index(Joint joint) {
        return JOINTS.indexOf(joint);
    }

    /** @param placed for each joint, in the pawn's frame, where it is and how it has turned from standing straight */
    static List<LocalTransform> toLocal(Function<Joint, Transform> placed) {
        return SKELETON.toLocal(JOINTS.stream()
                .map(joint -> restAxes(joint).then(placed.apply(joint)).then(FROM_PAWN))
                .toList());
    }

    /** The inverse of {@link #toLocal}. */
    static Map<Joint, Transform> placed(List<LocalTransform> pose) {
        List<Transform> inRigSpace = SKELETON.toRigSpace(pose);
        Map<Joint, Transform> placed = new EnumMap<>(Joint.class);
        for (Joint joint : JOINTS) {
            placed.put(
                    joint,
                    restAxes(joint).inverse().then(inRigSpace.get(index(joint))).then(TO_PAWN));
        }
        return placed;
    }

    /** Each is given from its joint, standing straight, in the pawn's frame. Right limbs stand for both sides. */
    private static List<Rig.Limb> limbs() {
        List<Rig.Limb> limbs = new ArrayList<>();
        addBody(limbs, Joint.PELVIS, new Vec3(0, -5, 1), new Vec3(0, 5, 1), 10);
        addBody(limbs, Joint.ARMOR_CROTCH, new Vec3(-2, -3, -2), new Vec3(-2, 3, -2), 6);
        addBody(limbs, Joint.SPINE_01, new Vec3(0, -3, 5), new Vec3(0, 3, 5), 9.5);
        addBody(limbs, Joint.SPINE_02, new Vec3(0, -4, 5), new Vec3(0, 4, 5), 10.5);
        addBody(limbs, Joint.SPINE_03, new Vec3(0, -6, 6), new Vec3(0, 6, 6), 12);
        addBody(limbs, Joint.NECK, Vec3.ZERO, new Vec3(0, 0, 7), 4.5);
        addBody(limbs, Joint.HEAD, new Vec3(1, 0, 8), new Vec3(0, 0, 12), 9);
        addBody(limbs, Joint.FACE, new Vec3(0, -3, 0), new Vec3(0, 3, 0), 5);
        addBody(limbs, Joint.ARMOR_SHO_R, new Vec3(0, 1, -1), new Vec3(0, 4, -2), 7);
        addBody(limbs, Joint.UPPER_ARM_R, Vec3.ZERO, new Vec3(0, 0, -26), 5);
        addBody(limbs, Joint.FOREARM_R, Vec3.ZERO, new Vec3(0, 0, -23), 4.3);
        addBody(limbs, Joint.HAND_R, Vec3.ZERO, new Vec3(0, 0, -4), 4.5);
        addBody(limbs, Joint.THIGH_R, new Vec3(0, 0, -2), new Vec3(0, 0, -35), 7);
        addBody(limbs, Joint.CALF_R, Vec3.ZERO, new Vec3(0, 0, -34), 5.8);
        addBody(limbs, Joint.FOOT_R, new Vec3(-2, 0, -2), new Vec3(12, 0, -2), 5);
        limbs.add(limb(Joint.WEAPON, new Vec3(-16, 0, 4), new Vec3(24, 0, 6), 3.6, true));
        limbs.add(limb(Joint.WEAPON, new Vec3(24, 0, 7), new Vec3(50, 0, 7), 1.7, true));
        limbs.add(limb(Joint.WEAPON, new Vec3(9, 0, 3), new Vec3(11, 0, -8), 2.4, true));
        return List.copyOf(limbs);
    }

    private static void addBody(List<Rig.Limb> limbs, Joint joint, Vec3 from, Vec3 to, double radius) {
        limbs.add(limb(joint, from, to, radius, false));
        if (joint.opposite() != joint) {
            limbs.add(limb(joint.opposite(), Axis.Y.negate(from), Axis.Y.negate(to), radius, false));
        }
    }

    private static Rig.Limb limb(Joint joint, Vec3 from, Vec3 to, double radius, boolean gear) {
        Transform toBone = restAxes(joint).inverse();
        return new Rig.Limb(index(joint), toBone.direction(from), toBone.direction(to), radius, gear);
    }

    private static Skeleton.Bone bone(Joint joint) {
        Joint parent = joint.parent;
        Transform parentSpace = parent == null ? TO_PAWN : restAxes(parent).at(parent.rest());
        return new Skeleton.Bone(
                joint.boneName,
                parent == null ? Skeleton.NO_PARENT : index(parent),
                LocalTransform.of(restAxes(joint).at(joint.rest()).then(parentSpace.inverse())));
    }

    /** X runs along the bone and Z points to the right. */
    private static Transform restAxes(Joint joint) {
        return switch (joint) {
            case ROOT -> TO_PAWN;
            case FACE, WEAPON, FOOT_R, FOOT_L -> along(new Vec3(1, 0, 0));
            case PELVIS, SPINE_01, SPINE_02, SPINE_03, NECK, HEAD -> along(Vec3.UP);
            default -> along(new Vec3(0, 0, -1));
        };
    }

    private static Transform along(Vec3 direction) {
        Vec3 right = new Vec3(0, 1, 0);
        return new Transform(direction, right.cross(direction), right, Vec3.ZERO);
    }
}
