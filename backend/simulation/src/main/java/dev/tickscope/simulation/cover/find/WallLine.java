package dev.tickscope.simulation.cover.find;

import dev.tickscope.simulation.math.Vec3;

/**
 * The straight line that a wall's foot would follow, were it to go on as it is at one spot. A distance "along" it is a
 * world coordinate in the direction of its tangent.
 *
 * @param spot in the wall's face, at the height of the floor that a pawn there stands on
 * @param normal level, out of the wall
 * @param slope what the floor rises for each unit along
 */
record WallLine(String part, Vec3 spot, Vec3 normal, double slope) {

    Vec3 tangent() {
        return normal.right();
    }

    double start() {
        return spot.dot(tangent());
    }

    Vec3 foot(double along) {
        return spot.plus(tangent(), -start()).plus(tangent(), along).raised(slope * (along - start()));
    }

    WallLine movedOut(double distance) {
        return new WallLine(part, spot.plus(normal, distance), normal, slope);
    }
}
