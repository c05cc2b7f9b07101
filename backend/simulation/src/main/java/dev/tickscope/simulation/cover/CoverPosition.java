package dev.tickscope.simulation.cover;

import dev.tickscope.simulation.math.Vec3;

/**
 * A place on a cover link.
 *
 * @param fraction how far it is from the left slot to the right one
 * @param location where a pawn's feet are
 * @param normal out of the wall
 * @param tangent to the right of a pawn that looks at the wall
 */
public record CoverPosition(
        int link, int leftSlot, int rightSlot, double fraction, Vec3 location, Vec3 normal, Vec3 tangent) {

    public int nearestSlot() {
        return fraction <= 0.5 ? leftSlot : rightSlot;
    }

    public Vec3 towardWall() {
        return normal.times(-1);
    }
}
