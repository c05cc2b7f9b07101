package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.math.Vec3;

/**
 * What a check sweeps.
 *
 * @param extent half sizes; a capsule's are its radius twice, then its half height with the caps
 */
public record Shape(Kind kind, Vec3 extent) {
    public static final Shape LINE = new Shape(Kind.LINE, Vec3.ZERO);

    public enum Kind {
        LINE,
        /** Axis-aligned. */
        BOX,
        /** Upright. */
        CAPSULE
    }

    public Shape {
        Space.requireSize("a shape's extent", extent);
        if (kind == Kind.LINE) {
            extent = Vec3.ZERO;
        } else if (kind == Kind.CAPSULE) {
            double radius = Math.min(extent.x(), extent.z());
            extent = new Vec3(radius, radius, extent.z());
        }
    }

    public static Shape box(Vec3 extent) {
        return new Shape(Kind.BOX, extent);
    }

    /** A capsule too short for its radius becomes the ball that fits its height. */
    public static Shape capsule(double radius, double halfHeight) {
        return new Shape(Kind.CAPSULE, new Vec3(radius, radius, halfHeight));
    }
}
