package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import org.joml.Quaterniond;

/** An immutable unit quaternion. It needs nothing beyond arithmetic and a square root. */
public record Quat(double x, double y, double z, double w) {
    static Quat of(Transform transform) {
        Quaterniond turn = transform.rotation();
        return unit(turn.x, turn.y, turn.z, turn.w);
    }

    static Quat unit(double x, double y, double z, double w) {
        double scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
        return new Quat(x * scale, y * scale, z * scale, w * scale);
    }

    /** {@code first}, and then this. */
    Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    public Vec3 rotate(Vec3 vector) {
        double tx = 2 * (y * vector.z() - z * vector.y());
        double ty = 2 * (z * vector.x() - x * vector.z());
        double tz = 2 * (x * vector.y() - y * vector.x());
        return new Vec3(
                vector.x() + w * tx + y * tz - z * ty,
                vector.y() + w * ty + z * tx - x * tz,
                vector.z() + w * tz + x * ty - y * tx);
    }

    /** Its axis times the sine of half its angle, the short way round. */
    Vec3 halfSines() {
        double sign = w < 0 ? -1 : 1;
        return new Vec3(x * sign, y * sign, z * sign);
    }
}
