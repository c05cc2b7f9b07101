package dev.tickscope.simulation.blood;

import dev.tickscope.simulation.animation.PlacedBones;
import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.skin.Landmark;
import dev.tickscope.simulation.world.Pawn;
import java.util.OptionalInt;

/**
 * Where blood comes from.
 *
 * @param at the wound, the joint or the gib
 * @param direction of the blow or the motion; it may be zero
 */
public record Source(Pawn pawn, Vec3 at, Vec3 direction) {
    /** A line along the weapon, from its grip. */
    record Blade(Vec3 grip, Vec3 muzzle) {}

    /** From the middle of a pawn, along its motion. */
    public static Source of(Pawn pawn) {
        return new Source(pawn, pawn.state().position, pawn.state().velocity);
    }

    Vec3 facing() {
        return Vec3.ofYaw(pawn.state().yaw);
    }

    /** The level unit vector that blood is thrown along. */
    Vec3 heading() {
        return direction.flat().isZero() ? facing() : direction.flat().unit();
    }

    /** A rig with no bone in that role bleeds from {@link #at}. */
    Vec3 place(Landmark landmark) {
        OptionalInt bone = pawn.spec().rig().landmark(landmark);
        return bone.isEmpty() ? at : pawn.bones().point(bone.getAsInt(), Vec3.ZERO);
    }

    /** The muzzle is the far end of what the weapon's bone carries, or else the front of the capsule. */
    Blade blade() {
        Blade blade = new Blade(at, at.plus(facing(), pawn.spec().setup().radius()));
        int weapon = pawn.spec().rig().landmark(Landmark.WEAPON).orElse(-1);
        PlacedBones bones = pawn.bones();
        double longest = 0;
        for (Rig.Limb limb : pawn.spec().rig().rig().limbs()) {
            if (limb.bone() == weapon && limb.gear() && limb.to().length() > longest) {
                longest = limb.to().length();
                blade = new Blade(bones.point(weapon, Vec3.ZERO), bones.point(weapon, limb.to()));
            }
        }
        return blade;
    }
}
