package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.math.Vec3;

/**
 * Where a body is, and how it is turned. It changes thousands of times a second, so it keeps bare numbers: the
 * vectors that go in and out are then never allocated.
 */
final class Frame {
    private double x;
    private double y;
    private double z;
    private double turnX;
    private double turnY;
    private double turnZ;
    private double turnW;

    Vec3 centre() {
        return new Vec3(x, y, z);
    }

    void setCentre(Vec3 centre) {
        x = centre.x();
        y = centre.y();
        z = centre.z();
    }

    Quat rotation() {
        return new Quat(turnX, turnY, turnZ, turnW);
    }

    void setRotation(Quat rotation) {
        turnX = rotation.x();
        turnY = rotation.y();
        turnZ = rotation.z();
        turnW = rotation.w();
    }

    void set(Frame other) {
        setCentre(other.centre());
        setRotation(other.rotation());
    }

    /** About a world axis, by a small angle: the axis's length times {@code factor}, in radians. */
    void turn(Vec3 axis, double factor) {
        turn(axis.x() * factor / 2, axis.y() * factor / 2, axis.z() * factor / 2);
    }

    private void turn(double ax, double ay, double az) {
        setRotation(Quat.unit(
                turnX + ax * turnW + ay * turnZ - az * turnY,
                turnY - ax * turnZ + ay * turnW + az * turnX,
                turnZ + ax * turnY - ay * turnX + az * turnW,
                turnW - ax * turnX - ay * turnY - az * turnZ));
    }

    Vec3 rotate(Vec3 local) {
        return rotation().rotate(local);
    }

    Vec3 toWorld(Vec3 local) {
        return centre().plus(rotate(local));
    }
}
