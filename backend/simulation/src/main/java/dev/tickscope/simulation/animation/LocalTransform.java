package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Vec3;
import org.joml.Quaterniondc;

/** A bone's transform relative to its parent, in the form that blends. */
public record LocalTransform(Quaterniondc rotation, Vec3 translation) {
    public static LocalTransform of(Transform transform) {
        return new LocalTransform(transform.rotation(), transform.origin());
    }

    public Transform matrix() {
        return Transform.of(rotation, translation);
    }
}
