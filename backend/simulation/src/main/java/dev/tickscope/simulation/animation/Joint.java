package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** The mannequin's bones, each with its parent and where it is when standing straight, in the pawn's frame. */
enum Joint {
    ROOT("Root", null, 0, 0, 0),
    PELVIS("Pelvis", ROOT, 0, 0, 82),
    ARMOR_CROTCH("Armor_Crotch", PELVIS, 8, 0, 82),
    SPINE_01("Spine_01", PELVIS, 0, 0, 90),
    SPINE_02("Spine_02", SPINE_01, 0, 0, 101),
    SPINE_03("Spine_03", SPINE_02, 0, 0, 112),
    NECK("Neck", SPINE_03, 0, 0, 129),
    HEAD("Head", NECK, 0, 0, 135),
    FACE("Face", HEAD, 6, 0, 145),
    /** It hangs from the chest, so that it is its own mirror source and changes hands with the pose. */
    WEAPON("Weapon", SPINE_03, 20, 0, 112),
    ARMOR_SHO_R("Armor_Sho_R", SPINE_03, 0, 16, 127),
    UPPER_ARM_R("UpperArm_R", SPINE_03, 0, 20, 124),
    FOREARM_R("Forearm_R", UPPER_ARM_R, 0, 20, 98),
    HAND_R("Hand_R", FOREARM_R, 0, 20, 73),
    ARMOR_SHO_L("Armor_Sho_L", SPINE_03, 0, -16, 127),
    UPPER_ARM_L("UpperArm_L", SPINE_03, 0, -20, 124),
    FOREARM_L("Forearm_L", UPPER_ARM_L, 0, -20, 98),
    HAND_L("Hand_L", FOREARM_L, 0, -20, 73),
    THIGH_R("Thigh_R", PELVIS, 0, 10, 79),
    CALF_R("Calf_R", THIGH_R, 0, 10, 43),
    FOOT_R("Foot_R", CALF_R, 0, 10, 7),
    THIGH_L("Thigh_L", PELVIS, 0, -10, 79),
    CALF_L("Calf_L", THIGH_L, 0, -10, 43),
    FOOT_L("Foot_L", CALF_L, 0, -10, 7);

    final String boneName;
    final @Nullable Joint parent;
    private final double x;
    private final double y;
    private final double z;

    Joint(String boneName, @Nullable Joint parent, double x, double y, double z) {
        this.boneName = boneName;
        this.parent = parent;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    Vec3 rest() {
        return new Vec3(x, y, z);
    }

    /** The same bone on the other side; a bone in the middle is its own. */
    Joint opposite() {
        return y == 0 ? this : valueOf(name().substring(0, name().length() - 1) + (y > 0 ? "L" : "R"));
    }
}
