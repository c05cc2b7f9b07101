package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.animation.Mannequin;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.RigJson;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** What a pawn looks like and where it comes apart. It is immutable, and pawns share it. */
public final class PawnRig {
    private static final PawnRig MANNEQUIN = new PawnRig(
            Mannequin.rig(),
            List.of(
                    "Face",
                    "Head",
                    "Spine_03",
                    "Armor_Crotch",
                    "Armor_Sho_R",
                    "UpperArm_R",
                    "Hand_R",
                    "Calf_R",
                    "Calf_L"),
            Map.of(
                    Landmark.HEAD, "Head",
                    Landmark.NECK, "Neck",
                    Landmark.PELVIS, "Pelvis",
                    Landmark.LEFT_FOOT, "Foot_L",
                    Landmark.RIGHT_FOOT, "Foot_R",
                    Landmark.WEAPON, "Weapon"));

    private final Rig rig;
    private final List<String> breakable;
    private final Map<Landmark, String> landmarks;

    private PawnRig(Rig rig, List<String> breakable, Map<Landmark, String> landmarks) {
        this.rig = rig;
        this.breakable = breakable;
        this.landmarks = landmarks;
    }

    public static PawnRig mannequin() {
        return MANNEQUIN;
    }

    /** Its limbs are what shots hit, and the bodies of its ragdoll. A bone has any number of them, or none. */
    public Rig rig() {
        return rig;
    }

    /** Whether it has the mannequin's own skeleton, so that lists of the mannequin's bones apply to it. */
    public boolean isMannequin() {
        return true;
    }

    /** The bones that can come off their parents. */
    public List<String> breakable() {
        return breakable;
    }

    public boolean hasGoreMesh() {
        return true;
    }

    /** Without a soft set, the hard weights hold throughout. */
    public boolean hasSoftSet() {
        return true;
    }

    /** The bone's index in the skeleton, if the rig has one in that role. */
    public OptionalInt landmark(Landmark landmark) {
        String bone = landmarks.get(landmark);
        return bone == null
                ? OptionalInt.empty()
                : OptionalInt.of(rig.skeleton().indexOf(bone));
    }

    /** The session assets that its poses refer to, by name. */
    public Map<String, byte[]> assets() {
        return Map.of(rig.name(), RigJson.write(rig));
    }

    /** Its size on a pawn whose capsule has this half height when it stands. */
    public double scale(double halfHeight) {
        return 2 * halfHeight / Mannequin.HEIGHT;
    }
}
