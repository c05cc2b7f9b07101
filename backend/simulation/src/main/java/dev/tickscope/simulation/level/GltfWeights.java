package dev.tickscope.simulation.level;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One of a primitive's weight sets: any number of pairs of attributes, each with four joints to a vertex. */
final class GltfWeights {
    private static final int PER_PAIR = 4;
    private static final int MAX_PAIRS = 8;

    private record Pair(GltfValue place, GltfAccessor joints, GltfAccessor weights) {}

    private final List<Pair> pairs = new ArrayList<>();

    /** @param prefix comes before {@code JOINTS_n} and {@code WEIGHTS_n} */
    GltfWeights(GltfFile file, GltfPrimitive primitive, String prefix) {
        GltfValue attributes = primitive.source.get("attributes");
        for (int n = 0; n < MAX_PAIRS && attributes.has(prefix + "JOINTS_" + n); n++) {
            GltfValue joints = attributes.get(prefix + "JOINTS_" + n);
            if (!attributes.has(prefix + "WEIGHTS_" + n)) {
                throw joints.wrong("there is no " + prefix + "WEIGHTS_" + n + " to go with it");
            }
            GltfValue weights = attributes.get(prefix + "WEIGHTS_" + n);
            pairs.add(new Pair(joints, perVertex(file, primitive, joints), perVertex(file, primitive, weights)));
        }
    }

    private static GltfAccessor perVertex(GltfFile file, GltfPrimitive primitive, GltfValue attribute) {
        GltfAccessor accessor = GltfAccessor.of(file, attribute, "VEC4", PER_PAIR);
        if (accessor.count != primitive.vertexCount()) {
            throw attribute.wrong(
                    "it has " + accessor.count + " elements for " + primitive.vertexCount() + " vertices");
        }
        return accessor;
    }

    boolean isAbsent() {
        return pairs.isEmpty();
    }

    /** The weights above 0, by each joint's place in the skin. */
    SortedMap<Integer, Double> of(int vertex, int jointCount) {
        SortedMap<Integer, Double> weights = new TreeMap<>();
        for (Pair pair : pairs) {
            for (int slot = 0; slot < PER_PAIR; slot++) {
                double weight = pair.weights.get(vertex, slot);
                double joint = pair.joints.get(vertex, slot);
                if (weight < 0 || !Double.isFinite(weight)) {
                    throw pair.place.wrong("vertex " + vertex + " has a weight that is negative, NaN or infinite");
                }
                if (weight > 0 && (joint < 0 || joint >= jointCount)) {
                    throw pair.place.wrong(
                            "vertex " + vertex + " names joint " + (long) joint + ", and the skin has " + jointCount);
                }
                if (weight > 0) {
                    weights.merge((int) joint, weight, Double::sum);
                }
            }
        }
        return weights;
    }
}
