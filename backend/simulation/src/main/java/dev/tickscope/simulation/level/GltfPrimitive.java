package dev.tickscope.simulation.level;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A glTF list, strip or fan of triangles with one material. */
final class GltfPrimitive {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    final int triangleCount;
    final GltfValue source;
    private final int mode;
    private final GltfAccessor positions;
    private final @Nullable GltfAccessor indices;
    private final @Nullable String material;

    GltfPrimitive(GltfFile file, GltfValue source) {
        this.source = source;
        mode = source.get("mode").countOr(TRIANGLES);
        positions = GltfAccessor.positions(file, source.get("attributes").get("POSITION"));
        indices = source.has("indices") ? GltfAccessor.indices(file, source.get("indices")) : null;
        String name = source.has("material")
                ? file.find("materials", source.get("material")).get("name").text()
                : "";
        material = name.isEmpty() ? null : name;
        int corners = indices == null ? positions.count : indices.count;
        triangleCount = mode == TRIANGLES ? corners / 3 : Math.max(corners - 2, 0);
    }

    /** Points and lines are not surfaces, nor is a primitive without positions. */
    static boolean isSurface(GltfValue source) {
        int mode = source.get("mode").countOr(TRIANGLES);
        return mode >= TRIANGLES && mode <= FAN && source.get("attributes").has("POSITION");
    }

    int vertexCount() {
        return positions.count;
    }

    void addTo(MeshBuilder mesh, Matrix4dc transform) {
        boolean mirrored = transform.determinant3x3() < 0;
        for (int triangle = 0; triangle < triangleCount; triangle++) {
            Vec3 a = place(mesh, transform, vertex(triangle, 0, mirrored));
            Vec3 b = place(mesh, transform, vertex(triangle, 1, mirrored));
            Vec3 c = place(mesh, transform, vertex(triangle, 2, mirrored));
            mesh.add(a, b, c, material);
        }
    }

    /** @param mirrored whether its transform turns it inside out, which swapping two corners undoes */
    int vertex(int triangle, int corner, boolean mirrored) {
        int at = corner(triangle, mirrored ? (3 - corner) % 3 : corner);
        long index = indices == null ? at : (long) indices.get(at, 0);
        if (index >= positions.count) {
            throw source.wrong("vertex " + index + " is out of range; it has " + positions.count);
        }
        return (int) index;
    }

    Vector3d position(int vertex) {
        return new Vector3d(positions.get(vertex, 0), positions.get(vertex, 1), positions.get(vertex, 2));
    }

    private int corner(int triangle, int corner) {
        return switch (mode) {
            case STRIP -> triangle + (corner == 0 || triangle % 2 == 0 ? corner : 3 - corner);
            case FAN -> corner == 2 ? 0 : triangle + corner + 1;
            default -> 3 * triangle + corner;
        };
    }

    private Vec3 place(MeshBuilder mesh, Matrix4dc transform, int vertex) {
        Vector3d world = transform.transformPosition(position(vertex));
        try {
            return mesh.place(world.x, world.y, world.z);
        } catch (InvalidInputException wrong) {
            throw new InvalidInputException(source.path() + ": " + wrong.getMessage(), wrong);
        }
    }
}
