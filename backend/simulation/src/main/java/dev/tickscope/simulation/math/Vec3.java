package dev.tickscope.simulation.math;

/** An immutable vector, so that states can share it. X is forward, Y right and Z up. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 UP = new Vec3(0, 0, 1);

    /** The level unit vector of a yaw in degrees: 0 is +X and 90 is +Y. */
    public static Vec3 ofYaw(double yaw) {
        return new Vec3(Angles.cos(yaw), Angles.sin(yaw), 0);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 plus(Vec3 direction, double distance) {
        return new Vec3(x + direction.x * distance, y + direction.y * distance, z + direction.z * distance);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec3 other) {
        return minus(other).length();
    }

    /** This at length 1; zero stays zero. */
    public Vec3 unit() {
        double length = length();
        return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
    }

    public Vec3 atMost(double maxLength) {
        double length = length();
        return length <= maxLength ? this : times(maxLength / length);
    }

    public Vec3 flat() {
        return withZ(0);
    }

    public Vec3 withZ(double newZ) {
        return new Vec3(x, y, newZ);
    }

    public Vec3 raised(double height) {
        return withZ(z + height);
    }

    /** The level vector a quarter turn to the right of this one. */
    public Vec3 right() {
        return new Vec3(-y, x, 0);
    }

    /** What is left of this in the plane with the given unit normal. */
    public Vec3 alongPlane(Vec3 normal) {
        return plus(normal, -dot(normal));
    }

    public Vec3 lerp(Vec3 other, double fraction) {
        return plus(other.minus(this), fraction);
    }

    public double yaw() {
        return Angles.atan2(y, x);
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }
}
