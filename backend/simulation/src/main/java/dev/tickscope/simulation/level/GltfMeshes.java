package dev.tickscope.simulation.level;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads each of a file's meshes once, however many nodes use it. */
final class GltfMeshes {
    private final GltfFile file;
    private final Map<String, List<GltfPrimitive>> primitivesOfMeshes = new HashMap<>();

    GltfMeshes(GltfFile file) {
        this.file = file;
    }

    /** Those that have triangles. */
    List<GltfPrimitive> primitivesOf(GltfNode node) {
        if (!node.value().has("mesh")) {
            return List.of();
        }
        GltfValue mesh = file.find("meshes", node.value().get("mesh"));
        return primitivesOfMeshes.computeIfAbsent(
                mesh.path(),
                unused -> mesh.get("primitives").elements().stream()
                        .filter(GltfPrimitive::isSurface)
                        .map(primitive -> new GltfPrimitive(file, primitive))
                        .filter(primitive -> primitive.triangleCount > 0)
                        .toList());
    }
}
