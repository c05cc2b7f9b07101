package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.math.Vec3;

/** A bone's capsule, in world space: everything within the radius of the segment. */
public record Body(String bone, Vec3 from, Vec3 to, double radius) {
    /** How far, in centimetres, a body may stick out of its collider's bounds and still be found. */
    public static final double MAX_OVERHANG = 120;
}
