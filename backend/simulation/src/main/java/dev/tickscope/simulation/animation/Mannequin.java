package dev.tickscope.simulation.animation;

import java.util.stream.Stream;

/** The built-in rig. Its origin is between its feet. */
public final class Mannequin {
    /** From sole to crown, standing straight, at scale 1. */
    public static final double HEIGHT = 156;

    static final String ASSET = "mannequin" + RigJson.SUFFIX;

    private static final Rig RIG = new Rig(
            ASSET,
            MannequinSkeleton.SKELETON,
            MannequinSkeleton.TO_PAWN,
            MannequinSkeleton.MIRROR_TABLE,
            MannequinSkeleton.LIMBS,
            Stream.of(BoneController.values()).map(Mannequin::controller).toList(),
            Stream.of(Clip.values()).map(MannequinClips::sample).toList());

    private Mannequin() {}

    public static Rig rig() {
        return RIG;
    }

    private static Rig.Controller controller(BoneController controller) {
        return new Rig.Controller(
                controller.recordedName,
                controller.joints.stream().map(MannequinSkeleton::index).toList());
    }
}
