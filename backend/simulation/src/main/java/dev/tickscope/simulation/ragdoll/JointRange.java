package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.Locale;

/** How far a kind of joint turns from its bind pose, in degrees. The first whose word is in a bone's name applies. */
@SuppressWarnings("ImmutableEnumChecker") // Neither a Vec3 nor List.of can be changed.
enum JointRange {
    FIXED(0, 0, 0, 0, "armor", "armour", "face", "jaw", "twist", "clavicle", "shoulder", "toe"),
    HIP(20, 90, 35, 20, "thigh", "upleg", "upperleg"),
    KNEE(130, 0, 0, 0, "calf", "shin", "knee", "leg"),
    ELBOW(0, 130, 0, 30, "forearm", "lowerarm", "elbow"),
    SHOULDER(60, 130, 90, 45, "arm"),
    NECK(20, 25, 18, 30, "neck", "head"),
    SPINE(10, 20, 10, 12, "spine", "chest", "torso"),
    OTHER(30, 30, 20, 20);

    /** Sines of half angles about the twist, bend and side axes. */
    final Vec3 least;

    final Vec3 most;

    private final List<String> words;

    JointRange(double back, double forward, double side, double twist, String... words) {
        this.least = new Vec3(Angles.sin(-twist / 2), Angles.sin(-back / 2), Angles.sin(-side / 2));
        this.most = new Vec3(Angles.sin(twist / 2), Angles.sin(forward / 2), Angles.sin(side / 2));
        this.words = List.of(words);
    }

    static JointRange of(String bone) {
        // Exporters put the skeleton's own name in front: "Armature:Spine".
        String name = bone.toLowerCase(Locale.ROOT).replaceAll("armature|[^a-z]", "");
        for (JointRange range : values()) {
            if (range.words.stream().anyMatch(name::contains)) {
                return range;
            }
        }
        return OTHER;
    }
}
