package dev.tickscope.simulation.gore.profile;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.skin.PawnRig;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a pawn comes apart. Its maps are only looked up, never walked.
 *
 * @param dependents the joints that break when a joint does
 * @param hostageBuckets how much damage each joint of a hostage takes before it breaks
 * @param impulseRemap the bone that takes a killing blow in place of the one that was hit
 * @param massScale multiplies every impulse; null for the cube of the pawn's scale
 */
public record GoreProfile(
        boolean wantsGibs,
        Map<String, List<String>> dependents,
        List<Cut> chainsaw,
        List<Cut> test,
        Map<String, Double> hostageBuckets,
        Map<String, String> impulseRemap,
        @Nullable Double massScale) {
    /**
     * A joint to break, and how to throw the piece. Vectors are in the pawn's frame.
     *
     * @param at from the joint
     * @param velocityChange whether {@code impulse} is a speed that the piece gains whatever its mass
     */
    public record Cut(String joint, Vec3 impulse, Vec3 at, boolean velocityChange) {
        /** The piece hops clear. */
        public static Cut of(String joint) {
            return new Cut(joint, new Vec3(60, 0, 120), Vec3.ZERO, true);
        }
    }

    private static final double LIMB_HEALTH = 150;
    private static final double PLATE_HEALTH = 75;

    private static final GoreProfile MANNEQUIN = new GoreProfile(
            true,
            Map.of("Head", List.of("Face")),
            List.of(
                    new Cut("Spine_03", new Vec3(100, 0, 0), new Vec3(0, 10, 0), false),
                    new Cut("UpperArm_R", new Vec3(0, 100, 0), new Vec3(0, 0, 10), false)),
            List.of(Cut.of("Hand_R"), Cut.of("UpperArm_R"), Cut.of("Calf_L")),
            Map.of(
                    "Face", PLATE_HEALTH,
                    "Armor_Crotch", PLATE_HEALTH,
                    "Armor_Sho_R", PLATE_HEALTH,
                    "Hand_R", PLATE_HEALTH,
                    "UpperArm_R", LIMB_HEALTH,
                    "Calf_R", LIMB_HEALTH,
                    "Calf_L", LIMB_HEALTH),
            Map.of(
                    "Face", "Head",
                    "Armor_Crotch", "Pelvis",
                    "Armor_Sho_R", "Spine_03",
                    "Armor_Sho_L", "Spine_03",
                    "Hand_R", "Forearm_R",
                    "Hand_L", "Forearm_L"),
            null);

    /** A user's rig is sawn at its first breakable joint, and its test list and buckets have them all. */
    public static GoreProfile defaultFor(PawnRig rig) {
        List<String> joints = rig.breakable();
        if (rig.isMannequin()) {
            return MANNEQUIN.keeping(joints);
        }
        return new GoreProfile(
                true,
                Map.of(),
                joints.stream().limit(1).map(Cut::of).toList(),
                joints.stream().map(Cut::of).toList(),
                joints.stream()
                        .collect(Collectors.toMap(joint -> joint, joint -> LIMB_HEALTH, Math::max, TreeMap::new)),
                Map.of(),
                null);
    }

    /** A scenario may give the mannequin fewer joints. */
    private GoreProfile keeping(List<String> joints) {
        Map<String, List<String>> keptDependents = new TreeMap<>(dependents);
        keptDependents.replaceAll(
                (joint, others) -> others.stream().filter(joints::contains).toList());
        Map<String, Double> keptBuckets = new TreeMap<>(hostageBuckets);
        keptBuckets.keySet().retainAll(joints);
        return new GoreProfile(
                wantsGibs,
                keptDependents,
                chainsaw.stream().filter(cut -> joints.contains(cut.joint)).toList(),
                test.stream().filter(cut -> joints.contains(cut.joint)).toList(),
                keptBuckets,
                impulseRemap,
                massScale);
    }
}
