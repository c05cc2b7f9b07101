package dev.tickscope.benchmarks.collision;

import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.level.MeshLoader;
import dev.tickscope.simulation.level.UpAxis;
import dev.tickscope.simulation.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The levels to check against. */
public final class Meshes {
    private static final double CELL = 100;

    private Meshes() {}

    /**
     * By their names in the table.
     *
     * @param cells along each side of the mesh that is generated when there is no folder
     */
    public static Map<String, TriangleMesh> from(@Nullable Path folder, int cells) throws IOException {
        if (folder == null) {
            return Map.of("a generated mesh, for want of `--levels`", hills(cells));
        }
        Map<String, TriangleMesh> meshes = new LinkedHashMap<>();
        for (String name : List.of("dungeon.obj", "zdm2.glb")) {
            meshes.put(
                    "`" + name + "`",
                    MeshLoader.load(name, Files.readAllBytes(folder.resolve(name)), UpAxis.Y, 100, Vec3.ZERO));
        }
        return meshes;
    }

    private static TriangleMesh hills(int cells) {
        List<Triangle> triangles = new ArrayList<>();
        for (int x = 0; x < cells; x++) {
            for (int y = 0; y < cells; y++) {
                triangles.add(new Triangle(ground(x, y), ground(x + 1, y), ground(x + 1, y + 1)));
                triangles.add(new Triangle(ground(x, y), ground(x + 1, y + 1), ground(x, y + 1)));
            }
        }
        return new TriangleMesh(triangles);
    }

    private static Vec3 ground(int x, int y) {
        return new Vec3(x * CELL, y * CELL, 2 * CELL * Math.sin(x * 0.7) * Math.cos(y * 0.5));
    }
}
