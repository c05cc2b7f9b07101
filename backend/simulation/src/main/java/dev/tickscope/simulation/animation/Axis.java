package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;

public enum Axis {
    X,
    Y,
    Z;

    /** Negates this axis's component. Subtracting from zero never gives -0.0, which hashes unlike 0. */
    Vec3 negate(Vec3 vector) {
        return switch (this) {
            case X -> new Vec3(0 - vector.x(), vector.y(), vector.z());
            case Y -> new Vec3(vector.x(), 0 - vector.y(), vector.z());
            case Z -> new Vec3(vector.x(), vector.y(), 0 - vector.z());
        };
    }
}
