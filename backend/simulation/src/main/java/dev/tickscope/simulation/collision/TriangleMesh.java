package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.collision.geometry.SolidTree;
import dev.tickscope.simulation.collision.geometry.TriangleSolid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One or more triangles, immutable. Those with no area keep their index and are never hit. */
public final class TriangleMesh {
    private final List<Triangle> triangles;
    private final Bounds bounds;
    private @Nullable SolidTree tree;

    public TriangleMesh(List<Triangle> triangles) {
        this.triangles = List.copyOf(triangles);
        Bounds all = Bounds.of(triangles.get(0).a());
        for (Triangle triangle : triangles) {
            all = all.with(triangle.a()).with(triangle.b()).with(triangle.c());
        }
        bounds = all;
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
