package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.collision.geometry.SolidTree;
import dev.tickscope.simulation.collision.geometry.TriangleSolid;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One or more triangles, immutable. Those with no area keep their index and are never hit. */
public final class TriangleMesh {
    private final List<Triangle> triangles;
    private final Bounds bounds;
    private final long fingerprint;
    private @Nullable SolidTree tree;

    public TriangleMesh(List<Triangle> triangles) {
        this.triangles = List.copyOf(triangles);
        Bounds all = Bounds.of(triangles.get(0).a());
        for (Triangle triangle : triangles) {
            all = all.with(triangle.a()).with(triangle.b()).with(triangle.c());
        }
        bounds = all;
        fingerprint = fingerprint(triangles);
    }

    private static long fingerprint(List<Triangle> triangles) {
        long hash = 0;
        for (Triangle triangle : triangles) {
            for (Vec3 corner : List.of(triangle.a(), triangle.b(), triangle.c())) {
                hash = mix(mix(mix(hash, corner.x()), corner.y()), corner.z());
            }
        }
        return hash;
    }

    private static long mix(long hash, double value) {
        return Long.rotateLeft((hash + Double.doubleToLongBits(value) + 1) * 0x9E3779B97F4A7C15L, 29);
    }

    /** Tells its geometry from any other, so that a file can be named after it. */
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TriangleMesh mesh
                && fingerprint == mesh.fingerprint
                && triangles.equals(mesh.triangles);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }

    public List<Triangle> triangles() {
        return triangles;
    }

    public Bounds bounds() {
        return bounds;
    }

    List<TriangleSolid> solids() {
        return triangles.stream()
                .map(triangle -> new TriangleSolid(triangle.a(), triangle.b(), triangle.c()))
                .toList();
    }

    /** Built on first use: only a prop's mesh needs its own, since a level has one over all its parts. */
    synchronized SolidTree tree() {
        if (tree == null) {
            tree = new SolidTree(solids());
        }
        return tree;
    }
}
