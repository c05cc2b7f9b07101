package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;

/**
 * What a melee attack can aim at: everything within a radius of a segment. A pawn's own are relative to its feet and
 * facing.
 */
public record HurtCapsule(String name, Vec3 from, Vec3 to, double radius, String channel) {
    public static final String BODY = "body";

    public HurtCapsule placed(Vec3 feet, double yaw) {
        Vec3 ahead = Vec3.ofYaw(yaw);
        return new HurtCapsule(name, placed(from, feet, ahead), placed(to, feet, ahead), radius, channel);
    }

    private static Vec3 placed(Vec3 point, Vec3 feet, Vec3 ahead) {
        return feet.plus(ahead, point.x()).plus(ahead.right(), point.y()).raised(point.z());
    }

    public Vec3 centre() {
        return from.lerp(to, 0.5);
    }

    public Vec3 nearestOnAxis(Vec3 point) {
        Vec3 axis = to.minus(from);
        return axis.isZero()
                ? from
                : from.plus(axis, Numbers.clamp(point.minus(from).dot(axis) / axis.dot(axis), 0, 1));
    }

    /** Negative inside. */
    public double distanceTo(Vec3 point) {
        return nearestOnAxis(point).distance(point) - radius;
    }
}
