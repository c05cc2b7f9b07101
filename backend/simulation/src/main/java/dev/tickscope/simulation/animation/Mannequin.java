package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The built-in rig. Its origin is between its feet. */
public final class Mannequin {
    /** From sole to crown, standing straight, at scale 1. */
    public static final double HEIGHT = 156;

    static final String ASSET = "mannequin.rig.json";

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

    /** What a bullet can hit, in world space. This evaluates every bone, so ask only when a shot comes near. */
    public static List<Body> bodies(AnimationState state, Vec3 feet, double yaw, double scale) {
        return RIG.bodies(PoseMixer.mix(state, scale), feet, yaw);
    }

    /** The same from a state record's {@code pose}, which holds the scale. */
    public static List<Body> bodies(JsonNode pose, Vec3 feet, double yaw) {
        return RIG.bodies(PoseRecords.read(pose), feet, yaw);
    }

    private static Rig.Controller controller(BoneController controller) {
        return new Rig.Controller(
                controller.recordedName,
                controller.joints.stream().map(MannequinSkeleton::index).toList());
    }
}
