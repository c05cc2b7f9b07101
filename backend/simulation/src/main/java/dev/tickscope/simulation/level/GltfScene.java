package dev.tickscope.simulation.level;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Adds the triangles of each node of a glTF file's scene where the node puts them. */
final class GltfScene {
    private record Instance(GltfPrimitive primitive, Matrix4dc transform) {}

    private GltfScene() {}

    static void read(GltfFile file, MeshBuilder mesh) {
        GltfMeshes meshes = new GltfMeshes(file);
        List<Instance> instances = new ArrayList<>();
        for (GltfNode node : GltfNode.sceneOf(file)) {
            // Joints place a skinned mesh, and its node does not; this takes it as it was bound.
            Matrix4dc placement = node.value().has("skin") ? new Matrix4d() : node.world();
            for (GltfPrimitive primitive : meshes.primitivesOf(node)) {
                mesh.announce(primitive.triangleCount);
                instances.add(new Instance(primitive, placement));
            }
        }
        instances.forEach(instance -> instance.primitive.addTo(mesh, instance.transform));
    }
}
