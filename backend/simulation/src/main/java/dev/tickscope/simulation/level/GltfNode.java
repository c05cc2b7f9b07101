package dev.tickscope.simulation.level;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** @param parent its place in the list of the scene's nodes, or {@link #NO_PARENT} */
record GltfNode(GltfValue value, int parent, Matrix4dc world) {
    static final int NO_PARENT = -1;

    private record Visit(GltfValue node, int parent) {}

    /** The nodes of the file's scene, depth first. */
    static List<GltfNode> sceneOf(GltfFile file) {
        List<GltfNode> nodes = new ArrayList<>();
        Set<String> visited = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        schedule(roots(file), NO_PARENT, visited, pending);
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            if (visit.node.get("extensions").has("EXT_mesh_gpu_instancing")) {
                throw visit.node.wrong("EXT_mesh_gpu_instancing is not read; export it without GPU instances");
            }
            Matrix4dc above = visit.parent == NO_PARENT ? new Matrix4d() : nodes.get(visit.parent).world;
            nodes.add(new GltfNode(visit.node, visit.parent, above.mul(local(visit.node), new Matrix4d())));
            schedule(find(file, visit.node.get("children")), nodes.size() - 1, visited, pending);
        }
        return nodes;
    }

    private static void schedule(List<GltfValue> nodes, int parent, Set<String> visited, Deque<Visit> pending) {
        for (int i = nodes.size() - 1; i >= 0; i--) {
            if (!visited.add(nodes.get(i).path())) {
                throw nodes.get(i).wrong("it is in the scene twice, or is its own ancestor");
            }
            pending.push(new Visit(nodes.get(i), parent));
        }
    }

    /** Those of the default scene, else of the first, else every node that is no child. */
    private static List<GltfValue> roots(GltfFile file) {
        if (file.root.has("scene")) {
            return find(file, file.find("scenes", file.root.get("scene")).get("nodes"));
        }
        List<GltfValue> scenes = file.root.get("scenes").elements();
        if (!scenes.isEmpty()) {
            return find(file, scenes.get(0).get("nodes"));
        }
        List<GltfValue> all = file.root.get("nodes").elements();
        Set<String> children = all.stream()
                .flatMap(node -> find(file, node.get("children")).stream())
                .map(GltfValue::path)
                .collect(Collectors.toSet());
        return all.stream().filter(node -> !children.contains(node.path())).toList();
    }

    static List<GltfValue> find(GltfFile file, GltfValue references) {
        return references.elements().stream()
                .map(reference -> file.find("nodes", reference))
                .toList();
    }

    private static Matrix4d local(GltfValue node) {
        return local(node, (property, rest) -> rest);
    }

    /** Gives a node's {@code translation}, {@code rotation} or {@code scale} another value. */
    interface Motion {
        double[] of(String property, double[] rest);
    }

    /** A node with a matrix cannot be animated. */
    static Matrix4d local(GltfValue node, Motion motion) {
        if (node.has("matrix")) {
            return new Matrix4d().set(node.get("matrix").numbersOr(new double[16]));
        }
        double[] move = motion.of("translation", node.get("translation").numbersOr(0, 0, 0));
        double[] turn = motion.of("rotation", node.get("rotation").numbersOr(0, 0, 0, 1));
        double[] size = motion.of("scale", node.get("scale").numbersOr(1, 1, 1));
        return new Matrix4d()
                .translationRotateScale(
                        move[0], move[1], move[2], turn[0], turn[1], turn[2], turn[3], size[0], size[1], size[2]);
    }
}
