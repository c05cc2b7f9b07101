package dev.tickscope.simulation.level;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.level.GltfSkinning.Binding;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * The joints, skinned triangles and animations of a glTF file's scene, in the file's own axes and units. It reads only
 * the bytes that it is given, whatever they name.
 */
public final class SkinnedFile {
    public static final int NO_JOINT = -1;
    public static final int MAX_JOINTS = 1024;

    private static final int MAX_NODES = 10_000;
    private static final int MAX_TRIANGLES = 200_000;
    private static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_MESHES_LISTED = 16;

    /** @param parent the nearest joint above it, which comes before it, or {@link #NO_JOINT} */
    public record Joint(String name, int parent, Matrix4dc rest) {}

    /**
     * @param position where it is while the nodes rest
     * @param hardJoint {@link #NO_JOINT} unless the file has hard weights
     */
    public record Vertex(Vec3 position, SortedMap<Integer, Double> weights, int hardJoint, int material) {}

    private final GltfFile file;
    private final List<GltfNode> nodes;
    private final List<Joint> joints = new ArrayList<>();
    private final Map<String, Integer> jointByPath = new HashMap<>();
    /** For each node, the joint that it is or hangs from. */
    private final List<Integer> carriers = new ArrayList<>();

    private final List<Integer> jointNodes = new ArrayList<>();
    private final Map<String, List<Binding>> bindingsOfSkins = new HashMap<>();
    private final Map<String, GltfValue> animations = new LinkedHashMap<>();

    /** @throws InvalidInputException with the place in the file and the cause, as do its methods */
    public SkinnedFile(byte[] bytes) {
        file = new GltfFile(bytes);
        requireAtMost(file.root.get("nodes").json().size(), MAX_NODES, "nodes");
        nodes = GltfNode.sceneOf(file);
        findJoints(jointPaths());
        for (GltfValue animation : file.root.get("animations").elements()) {
            animations.put(nameOf(animation, animations.keySet()), animation);
        }
    }

    public List<Joint> joints() {
        return List.copyOf(joints);
    }

    /** Three for each triangle, counterclockwise from the front. A mesh that hangs from a joint counts as skinned. */
    public List<Vertex> corners() {
        GltfMeshes meshes = new GltfMeshes(file);
        List<GltfSkinning> parts = new ArrayList<>();
        long triangles = 0;
        for (int index = 0; index < nodes.size(); index++) {
            GltfNode node = nodes.get(index);
            boolean rigid = !node.value().has("skin");
            if (rigid && carriers.get(index) == NO_JOINT) {
                continue;
            }
            for (GltfPrimitive primitive : meshes.primitivesOf(node)) {
                triangles += primitive.triangleCount;
                requireAtMost(triangles, MAX_TRIANGLES, "triangles");
                List<Binding> bindings = rigid ? List.of(new Binding(carriers.get(index), node.world())) : skinOf(node);
                parts.add(new GltfSkinning(file, primitive, bindings, rigid));
            }
        }
        if (parts.isEmpty()) {
            throw new InvalidInputException("its skin has no triangles");
        }
        return parts.stream().flatMap(part -> part.corners().stream()).toList();
    }

    public List<String> animations() {
        return List.copyOf(animations.keySet());
    }

    /** Where each joint is in each of {@code steps + 1} evenly spaced frames of an animation. */
    public List<List<Matrix4dc>> frames(String name, int steps) {
        GltfAnimation animation = new GltfAnimation(file, Objects.requireNonNull(animations.get(name)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> animation.worldAt(nodes, (double) step / steps))
                .map(world -> jointNodes.stream().map(world::get).toList())
                .toList();
    }

    private Set<String> jointPaths() {
        Set<String> skins = new HashSet<>();
        Set<String> paths = new HashSet<>();
        for (GltfNode node : nodes) {
            if (node.value().has("skin") && node.value().has("mesh")) {
                GltfValue skin = file.find("skins", node.value().get("skin"));
                if (skins.add(skin.path())) {
                    requireAtMost(skin.get("joints").json().size(), MAX_JOINTS, "joints");
                    GltfNode.find(file, skin.get("joints")).forEach(joint -> paths.add(joint.path()));
                }
            }
        }
        if (skins.isEmpty()) {
            throw new InvalidInputException("it has no skin, so it cannot be a rig; " + contents());
        }
        requireAtMost(paths.size(), MAX_JOINTS, "joints");
        return paths;
    }

    private String contents() {
        List<GltfValue> meshes = file.root.get("meshes").elements();
        List<String> names = meshes.stream()
                .limit(MAX_MESHES_LISTED)
                .map(mesh -> mesh.has("name") ? Excerpt.of(mesh.get("name").text()) : mesh.path())
                .toList();
        String more = meshes.size() > names.size() ? " and " + (meshes.size() - names.size()) + " more" : "";
        return meshes.isEmpty() ? "it has no meshes either" : "its meshes are " + String.join(", ", names) + more;
    }

    private void findJoints(Set<String> paths) {
        Set<String> names = new HashSet<>();
        for (GltfNode node : nodes) {
            int above = node.parent() == GltfNode.NO_PARENT ? NO_JOINT : carriers.get(node.parent());
            if (paths.contains(node.value().path())) {
                if (!node.world().invert(new Matrix4d()).isFinite()) {
                    throw node.value().wrong("a joint's transform must be finite, and its scale not 0");
                }
                String name = nameOf(node.value(), names);
                names.add(name);
                jointByPath.put(node.value().path(), joints.size());
                jointNodes.add(carriers.size());
                joints.add(new Joint(name, above, node.world()));
            }
            carriers.add(jointByPath.getOrDefault(node.value().path(), above));
        }
    }

    /** Names are optional in glTF, and need not be unique. Its place in the file tells one from another. */
    private static String nameOf(GltfValue value, Set<String> taken) {
        String name = value.get("name").text().strip();
        if (name.length() > MAX_NAME_LENGTH) {
            throw value.get("name").wrong("it is longer than the limit of " + MAX_NAME_LENGTH + " characters");
        }
        return name.isEmpty() || taken.contains(name) ? (name + " " + value.path()).strip() : name;
    }

    private List<Binding> skinOf(GltfNode node) {
        GltfValue skin = file.find("skins", node.value().get("skin"));
        return bindingsOfSkins.computeIfAbsent(skin.path(), unused -> bind(skin));
    }

    /** Only joints place a skinned mesh; its own node's transform does not count. */
    private List<Binding> bind(GltfValue skin) {
        List<GltfValue> members = GltfNode.find(file, skin.get("joints"));
        if (members.isEmpty()) {
            throw skin.wrong("it has no joints");
        }
        List<Binding> bindings = new ArrayList<>();
        for (GltfValue member : members) {
            Integer joint = jointByPath.get(member.path());
            if (joint == null) {
                throw skin.wrong("its joint " + member.path() + " is not in the scene");
            }
            Matrix4dc inverseBind = inverseBind(skin, bindings.size());
            bindings.add(new Binding(joint, joints.get(joint).rest.mul(inverseBind, new Matrix4d())));
        }
        return bindings;
    }

    private Matrix4dc inverseBind(GltfValue skin, int member) {
        if (!skin.has("inverseBindMatrices")) {
            return new Matrix4d();
        }
        GltfAccessor matrices = GltfAccessor.of(file, skin.get("inverseBindMatrices"), "MAT4", 16);
        if (member >= matrices.count) {
            throw skin.wrong("it has fewer inverseBindMatrices than joints");
        }
        return new Matrix4d()
                .set(IntStream.range(0, 16)
                        .mapToDouble(component -> matrices.get(member, component))
                        .toArray());
    }

    private static void requireAtMost(long count, int most, String what) {
        if (count > most) {
            throw new InvalidInputException("it has too many " + what + "; a rig may have " + most);
        }
    }
}
