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
    private final GltfValue source;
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

    void addTo(MeshBuilder mesh, Matrix4dc transform) {
        boolean mirrored = transform.determinant3x3() < 0;
        try {
            for (int triangle = 0; triangle < triangleCount; triangle++) {
                Vec3 a = vertex(mesh, transform, corner(triangle, 0));
                Vec3 b = vertex(mesh, transform, corner(triangle, mirrored ? 2 : 1));
                Vec3 c = vertex(mesh, transform, corner(triangle, mirrored ? 1 : 2));
                mesh.add(a, b, c, material);
            }
        } catch (InvalidInputException wrong) {
            throw new InvalidInputException(source.path() + ": " + wrong.getMessage(), wrong);
        }
    }

    private int corner(int triangle, int corner) {
        return switch (mode) {
            case STRIP -> triangle + (corner == 0 || triangle % 2 == 0 ? corner : 3 - corner);
            case FAN -> corner == 2 ? 0 : triangle + corner + 1;
            default -> 3 * triangle + corner;
        };
    }

    private Vec3 vertex(MeshBuilder mesh, Matrix4dc transform, int corner) {
        long index = indices == null ? corner : (long) indices.get(corner, 0);
        if (index >= positions.count) {
            throw new InvalidInputException("vertex " + index + " is out of range; it has " + positions.count);
        }
        int at = (int) index;
        Vector3d world = transform.transformPosition(
                new Vector3d(positions.get(at, 0), positions.get(at, 1), positions.get(at, 2)));
        return mesh.place(world.x, world.y, world.z);
    }
}
