package dev.tickscope.simulation.cover;

import dev.tickscope.simulation.math.Vec3;

/**
 * A stretch of wall that gives cover, placed by a scenario or found in a level.
 *
 * @param from one end of the wall's foot
 * @param facing the yaw that looks at the wall
 */
public record CoverWall(String name, CoverType type, Vec3 from, Vec3 to, double facing) {
    /** The widest that may be typed, and the farthest that the finder follows a wall each way. */
    public static final double MAX_WIDTH = 20_000;
}
