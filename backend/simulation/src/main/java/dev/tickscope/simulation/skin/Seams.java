package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.animation.Skeleton;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds one LOD's seams, swaps their weights, and says what would still stretch. The viewer does the same. */
final class Seams {
    private static final int SLOTS = Blend.MAX_BONES;

    private final Skeleton skeleton;
    private final Lod lod;
    private final boolean hasSoftSet;
    private final List<SeamCorrection> corrections;

    Seams(Skeleton skeleton, GoreMesh mesh, int lod, List<SeamCorrection> corrections) {
        this.skeleton = skeleton;
        this.lod = mesh.lods().get(lod);
        this.hasSoftSet = mesh.hasSoftSet();
        this.corrections = corrections.stream().filter(it -> it.lod() == lod).toList();
    }

    /**
     * The vertices that are influenced from both sides of the joint above a bone, as corrected. Real rigs bleed past a
     * bone's parent and its children, so any bone of each side counts, in either weight set.
     */
    BitSet of(int bone) {
        BitSet seam = torn(unbroken(), skeleton.within(bone));
        seam.or(corrected(bone, SeamCorrection::add));
        seam.andNot(corrected(bone, SeamCorrection::remove));
        return seam;
    }

    /** The bones that take each vertex's four soft weights once these joints have broken, in any order. */
    int[] swapped(Collection<Integer> broken) {
        int[] bones = unbroken();
        broken.forEach(bone -> swap(bones, bone));
        return bones;
    }

    /** The vertices that a break of this joint would leave tied to its other side, by a weight or by a triangle. */
    BitSet stretching(int bone) {
        BitSet freed = skeleton.within(bone);
        BitSet stretching = torn(swapped(List.of(bone)), freed);
        for (int corner = 0; corner < lod.corners.length; corner++) {
            int vertex = lod.corners[corner];
            int next = lod.corners[corner % 3 == 2 ? corner - 2 : corner + 1];
            if (freed.get(lod.hardBones[vertex]) != freed.get(lod.hardBones[next])) {
                stretching.set(vertex);
                stretching.set(next);
            }
        }
        return stretching;
    }

    /**
     * Weight from across the break goes to the bone of the broken pair that is on the vertex's own side. With two bones
     * that is its hard weight. A third bone keeps its share, so an unbroken seam through the vertex stays closed.
     */
    private void swap(int[] bones, int bone) {
        BitSet freed = skeleton.within(bone);
        BitSet added = corrected(bone, SeamCorrection::add);
        int parent = skeleton.bones().get(bone).parent();
        of(bone).stream().forEach(vertex -> {
            int hard = lod.hardBones[vertex];
            for (int slot = SLOTS * vertex; slot < SLOTS * (vertex + 1); slot++) {
                if (added.get(vertex)) {
                    bones[slot] = hard;
                } else if (freed.get(bones[slot]) != freed.get(hard)) {
                    bones[slot] = freed.get(hard) ? bone : parent;
                }
            }
        });
    }

    private int[] unbroken() {
        return hasSoftSet
                ? lod.softBones.clone()
                : IntStream.range(0, SLOTS * lod.vertexCount)
                        .map(slot -> lod.hardBones[slot / SLOTS])
                        .toArray();
    }

    /** The vertices with a bone on the other side from their own piece. */
    private BitSet torn(int[] bones, BitSet freed) {
        BitSet torn = new BitSet();
        for (int slot = 0; slot < bones.length; slot++) {
            if (freed.get(bones[slot]) != freed.get(lod.hardBones[slot / SLOTS])) {
                torn.set(slot / SLOTS);
            }
        }
        return torn;
    }

    private BitSet corrected(int bone, Function<SeamCorrection, List<Integer>> change) {
        BitSet vertices = new BitSet();
        corrections.stream()
                .filter(correction -> correction.bone().equals(skeleton.name(bone)))
                .forEach(correction -> change.apply(correction).forEach(vertices::set));
        return vertices;
    }
}
