package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** A rotation and a translation, as the four rows of a matrix that row vectors multiply. */
public record Transform(Vec3 xAxis, Vec3 yAxis, Vec3 zAxis, Vec3 origin) {
    public static final Transform IDENTITY = new Transform(new Vec3(1, 0, 0), new Vec3(0, 1, 0), Vec3.UP, Vec3.ZERO);

    public static Transform of(Quaterniondc rotation, Vec3 origin) {
        Matrix3d m = new Matrix3d().set(rotation);
        return new Transform(
                new Vec3(m.m00, m.m01, m.m02), new Vec3(m.m10, m.m11, m.m12), new Vec3(m.m20, m.m21, m.m22), origin);
    }

    /** Turns X toward Y. */
    public static Transform yaw(double degrees) {
        Vec3 forward = Vec3.ofYaw(degrees);
        return new Transform(forward, forward.right(), Vec3.UP, Vec3.ZERO);
    }

    /** Turns X toward Z. */
    static Transform pitch(double degrees) {
        double sin = Angles.sin(degrees);
        double cos = Angles.cos(degrees);
        return new Transform(new Vec3(cos, 0, sin), IDENTITY.yAxis, new Vec3(-sin, 0, cos), Vec3.ZERO);
    }

    /** Turns Z toward Y. */
    static Transform roll(double degrees) {
        double sin = Angles.sin(degrees);
        double cos = Angles.cos(degrees);
        return new Transform(IDENTITY.xAxis, new Vec3(0, cos, -sin), new Vec3(0, sin, cos), Vec3.ZERO);
    }

    public Transform at(Vec3 newOrigin) {
        return new Transform(xAxis, yAxis, zAxis, newOrigin);
    }

    public Vec3 direction(Vec3 local) {
        return xAxis.times(local.x()).plus(yAxis, local.y()).plus(zAxis, local.z());
    }

    public Vec3 point(Vec3 local) {
        return direction(local).plus(origin);
    }

    /** This and then {@code parent}: a child's transform, taken into the space that its parent is given in. */
    public Transform then(Transform parent) {
        return new Transform(
                parent.direction(xAxis), parent.direction(yAxis), parent.direction(zAxis), parent.point(origin));
    }

    public Transform inverse() {
        Transform turnedBack = new Transform(
                new Vec3(xAxis.x(), yAxis.x(), zAxis.x()),
                new Vec3(xAxis.y(), yAxis.y(), zAxis.y()),
                new Vec3(xAxis.z(), yAxis.z(), zAxis.z()),
                Vec3.ZERO);
        return turnedBack.at(Vec3.ZERO.minus(turnedBack.direction(origin)));
    }

    public Quaterniond rotation() {
        return new Quaterniond()
                .setFromNormalized(new Matrix3d(
                        xAxis.x(), xAxis.y(), xAxis.z(), yAxis.x(), yAxis.y(), yAxis.z(), zAxis.x(), zAxis.y(),
                        zAxis.z()));
    }

    /**
     * Negates the mirror axis's component in all four rows, and then the flip axis's whole row, which makes the
     * reflection a rotation again. Doing it twice changes nothing.
     */
    public Transform mirrored(Axis mirror, Axis flip) {
        return new Transform(
                mirroredRow(xAxis, mirror, flip == Axis.X),
                mirroredRow(yAxis, mirror, flip == Axis.Y),
                mirroredRow(zAxis, mirror, flip == Axis.Z),
                mirror.negate(origin));
    }

    private static Vec3 mirroredRow(Vec3 row, Axis mirror, boolean flipped) {
        return flipped ? Vec3.ZERO.minus(mirror.negate(row)) : mirror.negate(row);
    }
}
