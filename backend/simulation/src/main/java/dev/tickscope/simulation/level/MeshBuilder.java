package dev.tickscope.simulation.level;

import dev.tickscope.recording.Heap;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a file's triangles into the world's space, and holds the limits that every format shares. */
final class MeshBuilder {
    static final int MAX_TRIANGLES = MeshLoader.MAX_TRIANGLES;

    /** In centimetres. Out to here, rounding stays well below what collision counts as touching. */
    private static final double MAX_COORDINATE = 1e8;

    private final UpAxis up;
    private final double scale;
    private final Vec3 offset;
    private final List<Triangle> triangles = new ArrayList<>();
    private long announced;
    private long vertices;

    MeshBuilder(UpAxis up, double scale, Vec3 offset) {
        if (!Double.isFinite(scale) || scale <= 0) {
            throw new InvalidInputException("the scale must be above 0, not " + scale);
        }
        this.up = up;
        this.scale = scale;
        this.offset = offset;
    }

    /** Counts triangles before they are read, so that too many are refused at once. */
    void announce(long count) {
        announced += count;
        if (announced > MAX_TRIANGLES) {
            throw new InvalidInputException("too many triangles; a mesh may have 1,000,000");
        }
    }

    /** Where a vertex of the file lies in the world. */
    Vec3 place(double x, double y, double z) {
        if (!Double.isFinite(x + y + z)) {
            throw new InvalidInputException("a vertex is NaN or infinite");
        }
        Heap.growing(vertices++);
        Vec3 placed = offset.plus(up == UpAxis.Y ? new Vec3(x, z, y) : new Vec3(x, y, z), scale);
        if (placed.length() > MAX_COORDINATE) {
            throw new InvalidInputException("a vertex lies more than 1,000 km from the origin; check the scale");
        }
        return placed;
    }

    /** Takes placed vertices in the file's order. */
    void add(Vec3 a, Vec3 b, Vec3 c, @Nullable String material) {
        Heap.growing(triangles.size());
        // Swapping two axes mirrors the triangle, so swapping two corners keeps its front outward.
        triangles.add(up == UpAxis.Y ? new Triangle(a, c, b, material) : new Triangle(a, b, c, material));
    }

    TriangleMesh build() {
        if (triangles.isEmpty()) {
            throw new InvalidInputException("it has no faces");
        }
        if (triangles.stream().allMatch(triangle -> triangle.normal().isZero())) {
            throw new InvalidInputException("none of its faces has any area");
        }
        return new TriangleMesh(triangles);
    }
}
