package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.level.SkinnedFile;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes a gore mesh of a skin: a far LOD, and hard weights where the file has none. */
final class Pieces {
    /** A mesh with no more triangles than this needs no far LOD. */
    private static final int FEW_TRIANGLES = 4000;
    /** The far LOD keeps one vertex in each cube of a grid that has this many to the figure's size. */
    private static final int CELLS = 40;

    /** Bones tell apart limbs that pass through the same cube. */
    private record Cell(long x, long y, long z, int heaviest, int hard, Paint paint) {}

    private Pieces() {}

    /** @param corners three for each triangle, whose hard bone may be {@link SkinnedFile#NO_JOINT} */
    static GoreMesh cut(List<SkinVertex> corners, double size, boolean hasSoftSet) {
        List<Lod> lods = new ArrayList<>(List.of(split(corners)));
        if (corners.size() / 3 > FEW_TRIANGLES) {
            lods.add(split(coarsened(corners, size / CELLS)));
        }
        return new GoreMesh(List.copyOf(lods), hasSoftSet);
    }

    /** Each triangle goes to the bone with the most weight on it. A vertex that several pieces use is copied for each. */
    private static Lod split(List<SkinVertex> corners) {
        List<SkinVertex> owned = new ArrayList<>(corners.size());
        for (int first = 0; first < corners.size(); first += 3) {
            List<SkinVertex> triangle = corners.subList(first, first + 3);
            Map<Integer, Integer> weights = new TreeMap<>();
            for (SkinVertex corner : triangle) {
                corner.soft().shares().forEach(share -> weights.merge(share.bone(), share.weight(), Integer::sum));
            }
            int piece = Collections.max(weights.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            triangle.forEach(
                    corner -> owned.add(corner.hard() == SkinnedFile.NO_JOINT ? corner.inPiece(piece) : corner));
        }
        return Lod.of(owned);
    }

    private static List<SkinVertex> coarsened(List<SkinVertex> corners, double cellSize) {
        Map<Cell, SkinVertex> kept = new HashMap<>();
        List<SkinVertex> coarse = new ArrayList<>();
        for (int first = 0; first < corners.size(); first += 3) {
            List<SkinVertex> triangle = corners.subList(first, first + 3).stream()
                    .map(corner -> kept.computeIfAbsent(cellOf(corner, cellSize), unused -> corner))
                    .toList();
            if (triangle.stream().distinct().count() == 3) {
                coarse.addAll(triangle);
            }
        }
        return coarse;
    }

    private static Cell cellOf(SkinVertex vertex, double cellSize) {
        Vec3 at = vertex.position().times(1 / cellSize);
        return new Cell(
                Math.round(at.x()),
                Math.round(at.y()),
                Math.round(at.z()),
                vertex.soft().heaviest(),
                vertex.hard(),
                vertex.paint());
    }
}
