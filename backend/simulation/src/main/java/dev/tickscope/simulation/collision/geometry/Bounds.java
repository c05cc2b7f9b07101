package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;

/** An axis-aligned box, by its corners. */
public record Bounds(Vec3 min, Vec3 max) {
    public static Bounds of(Vec3 point) {
        return new Bounds(point, point);
    }

    public static Bounds around(Vec3 centre, Vec3 extent) {
        return new Bounds(centre.minus(extent), centre.plus(extent));
    }

    public Bounds with(Vec3 point) {
        return with(of(point));
    }

    public Bounds with(Bounds other) {
        return new Bounds(lesser(min, other.min), greater(max, other.max));
    }

    public Bounds grown(double margin) {
        Vec3 growth = new Vec3(margin, margin, margin);
        return new Bounds(min.minus(growth), max.plus(growth));
    }

    public Bounds moved(Vec3 offset) {
        return new Bounds(min.plus(offset), max.plus(offset));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 extent() {
        return max.minus(min).times(0.5);
    }

    /** The point of this box that is nearest to the given one. */
    public Vec3 nearest(Vec3 point) {
        return lesser(max, greater(min, point));
    }

    private static Vec3 lesser(Vec3 a, Vec3 b) {
        return new Vec3(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
    }

    private static Vec3 greater(Vec3 a, Vec3 b) {
        return new Vec3(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
    }
}
