package dev.tickscope.simulation.level;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Walks a glTF file's scene, depth first, and adds each node's triangles where the node puts them. */
final class GltfScene {
    private final GltfFile file;
    private final MeshBuilder mesh;
    private final Map<String, List<GltfPrimitive>> primitivesOfMeshes = new HashMap<>();
    private final Set<String> visited = new HashSet<>();
    private final Deque<Visit> pending = new ArrayDeque<>();
    private final List<Instance> instances = new ArrayList<>();

    private record Visit(GltfValue node, Matrix4dc parentTransform) {}

    private record Instance(GltfPrimitive primitive, Matrix4dc transform) {}

    GltfScene(GltfFile file, MeshBuilder mesh) {
        this.file = file;
        this.mesh = mesh;
    }

    void read() {
        schedule(roots(), new Matrix4d());
        while (!pending.isEmpty()) {
            visit(pending.pop());
        }
        instances.forEach(instance -> instance.primitive.addTo(mesh, instance.transform));
    }

    /** Those of the default scene, else of the first, else every node that is no child. */
    private List<GltfValue> roots() {
        if (file.root.has("scene")) {
            return nodes(file.find("scenes", file.root.get("scene")).get("nodes"));
        }
        List<GltfValue> scenes = file.root.get("scenes").elements();
        if (!scenes.isEmpty()) {
            return nodes(scenes.get(0).get("nodes"));
        }
        List<GltfValue> all = file.root.get("nodes").elements();
        Set<String> children = all.stream()
                .flatMap(node -> nodes(node.get("children")).stream())
                .map(GltfValue::path)
                .collect(Collectors.toSet());
        return all.stream().filter(node -> !children.contains(node.path())).toList();
    }

    private List<GltfValue> nodes(GltfValue references) {
        return references.elements().stream()
                .map(reference -> file.find("nodes", reference))
                .toList();
    }

    private void schedule(List<GltfValue> nodes, Matrix4dc parentTransform) {
        for (int i = nodes.size() - 1; i >= 0; i--) {
            if (!visited.add(nodes.get(i).path())) {
                throw nodes.get(i).wrong("it is in the scene twice, or is its own ancestor");
            }
            pending.push(new Visit(nodes.get(i), parentTransform));
        }
    }

    private void visit(Visit visit) {
        GltfValue node = visit.node;
        if (node.get("extensions").has("EXT_mesh_gpu_instancing")) {
            throw node.wrong("EXT_mesh_gpu_instancing is not read; export it without GPU instances");
        }
        Matrix4dc transform = visit.parentTransform.mul(localTransform(node), new Matrix4d());
        if (node.has("mesh")) {
            // Joints place a skinned mesh, and its node does not; this takes it as it was bound.
            Matrix4dc placement = node.has("skin") ? new Matrix4d() : transform;
            for (GltfPrimitive primitive : primitives(file.find("meshes", node.get("mesh")))) {
                mesh.announce(primitive.triangleCount);
                instances.add(new Instance(primitive, placement));
            }
        }
        schedule(nodes(node.get("children")), transform);
    }

    private List<GltfPrimitive> primitives(GltfValue source) {
        return primitivesOfMeshes.computeIfAbsent(
                source.path(),
                unused -> source.get("primitives").elements().stream()
                        .filter(GltfPrimitive::isSurface)
                        .map(primitive -> new GltfPrimitive(file, primitive))
                        .filter(primitive -> primitive.triangleCount > 0)
                        .toList());
    }

    private static Matrix4d localTransform(GltfValue node) {
        if (node.has("matrix")) {
            return new Matrix4d().set(node.get("matrix").numbersOr(new double[16]));
        }
        double[] move = node.get("translation").numbersOr(0, 0, 0);
        double[] turn = node.get("rotation").numbersOr(0, 0, 0, 1);
        double[] size = node.get("scale").numbersOr(1, 1, 1);
        return new Matrix4d()
                .translationRotateScale(
                        move[0], move[1], move[2], turn[0], turn[1], turn[2], turn[3], size[0], size[1], size[2]);
    }
}
