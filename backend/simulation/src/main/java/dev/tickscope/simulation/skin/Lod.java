package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One level of detail of a gore mesh. Where two pieces meet, each has its own copy of a vertex. The copies have the
 * same soft weights, which keeps the seam closed, and different hard ones, which lets it open.
 */
final class Lod {
    final int vertexCount;
    /** Three a triangle, counterclockwise about the outward normal. */
    final int[] corners;
    /** Three a vertex. */
    final float[] positions;
    /** Four a vertex. A place that is not used repeats the first bone, with no weight. */
    final int[] softBones;

    final int[] softWeights;
    final int[] hardBones;
    final byte[] paints;

    private Lod(List<SkinVertex> vertices, int[] corners) {
        this.corners = corners;
        vertexCount = vertices.size();
        positions = new float[3 * vertexCount];
        softBones = new int[Blend.MAX_BONES * vertexCount];
        softWeights = new int[Blend.MAX_BONES * vertexCount];
        hardBones = new int[vertexCount];
        paints = new byte[vertexCount];
        for (int index = 0; index < vertexCount; index++) {
            put(index, vertices.get(index));
        }
    }

    /** @param corners three for each triangle; those that are equal become one vertex */
    static Lod of(List<SkinVertex> corners) {
        Map<SkinVertex, Integer> indices = new LinkedHashMap<>();
        int[] indexed = new int[corners.size()];
        for (int corner = 0; corner < indexed.length; corner++) {
            indexed[corner] = indices.computeIfAbsent(corners.get(corner), unused -> indices.size());
        }
        return new Lod(new ArrayList<>(indices.keySet()), indexed);
    }

    Vec3 position(int vertex) {
        return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    private void put(int index, SkinVertex vertex) {
        positions[3 * index] = (float) vertex.position().x();
        positions[3 * index + 1] = (float) vertex.position().y();
        positions[3 * index + 2] = (float) vertex.position().z();
        List<Blend.Share> shares = vertex.soft().shares();
        for (int slot = 0; slot < Blend.MAX_BONES; slot++) {
            boolean used = slot < shares.size();
            softBones[Blend.MAX_BONES * index + slot] =
                    shares.get(used ? slot : 0).bone();
            softWeights[Blend.MAX_BONES * index + slot] =
                    used ? shares.get(slot).weight() : 0;
        }
        hardBones[index] = vertex.hard();
        paints[index] = vertex.paint().code;
    }
}
