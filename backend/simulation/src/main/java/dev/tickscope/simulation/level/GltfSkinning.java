package dev.tickscope.simulation.level;

import dev.tickscope.simulation.level.SkinnedFile.Vertex;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Skins one primitive into the pose that the file's nodes rest in. */
final class GltfSkinning {
    /** @param toRest from the mesh's own space to where this joint alone would put it */
    record Binding(int joint, Matrix4dc toRest) {}

    private final GltfPrimitive primitive;
    private final List<Binding> bindings;
    private final boolean rigid;
    private final GltfWeights soft;
    private final GltfWeights hard;

    /** @param rigid whether it has no skin, and only hangs from its one binding */
    GltfSkinning(GltfFile file, GltfPrimitive primitive, List<Binding> bindings, boolean rigid) {
        this.primitive = primitive;
        this.bindings = bindings;
        this.rigid = rigid;
        soft = new GltfWeights(file, primitive, "");
        hard = new GltfWeights(file, primitive, "_HARD_");
        if (!rigid && soft.isAbsent()) {
            throw primitive.source.wrong("its node has a skin, but it has no JOINTS_0 and WEIGHTS_0");
        }
    }

    /** Three for each triangle, counterclockwise from the front. */
    List<Vertex> corners() {
        boolean mirrored = bindings.get(0).toRest.determinant3x3() < 0;
        Map<Integer, Vertex> known = new HashMap<>();
        List<Vertex> corners = new ArrayList<>(3 * primitive.triangleCount);
        for (int triangle = 0; triangle < primitive.triangleCount; triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                corners.add(known.computeIfAbsent(primitive.vertex(triangle, corner, mirrored), this::vertex));
            }
        }
        return corners;
    }

    private Vertex vertex(int index) {
        SortedMap<Integer, Double> weights = rigid ? new TreeMap<>() : soft.of(index, bindings.size());
        // Exporters leave vertices that nobody painted without any weight.
        if (weights.isEmpty()) {
            weights.put(0, 1.0);
        }
        Vector3d sum = new Vector3d();
        double total = 0;
        SortedMap<Integer, Double> byJoint = new TreeMap<>();
        for (Map.Entry<Integer, Double> weight : weights.entrySet()) {
            Binding binding = bindings.get(weight.getKey());
            sum.add(binding.toRest.transformPosition(primitive.position(index)).mul(weight.getValue()));
            total += weight.getValue();
            byJoint.merge(binding.joint, weight.getValue(), Double::sum);
        }
        if (!sum.div(total).isFinite()) {
            throw primitive.source.wrong("vertex " + index + " is NaN or infinite");
        }
        int material = primitive.source.get("material").countOr(0);
        return new Vertex(new Vec3(sum.x, sum.y, sum.z), byJoint, hardJoint(index), material);
    }

    private int hardJoint(int index) {
        SortedMap<Integer, Double> weights = rigid ? new TreeMap<>() : hard.of(index, bindings.size());
        return weights.isEmpty()
                ? SkinnedFile.NO_JOINT
                : bindings.get(Collections.max(weights.entrySet(), Map.Entry.comparingByValue())
                                .getKey())
                        .joint;
    }
}
