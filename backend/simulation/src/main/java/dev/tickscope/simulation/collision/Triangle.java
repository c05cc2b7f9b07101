package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.TriangleSolid;
import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** A mesh's triangle, with the name of the material that its file gave it. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c, @Nullable String material) {
    public Triangle {
        Space.requirePlace("a vertex", a);
        Space.requirePlace("a vertex", b);
        Space.requirePlace("a vertex", c);
    }

    public Triangle(Vec3 a, Vec3 b, Vec3 c) {
        this(a, b, c, null);
    }

    /** The unit normal of its front, along {@code (b - a) × (c - a)}; zero if it has no area. */
    public Vec3 normal() {
        return TriangleSolid.normal(a, b, c);
    }
}
