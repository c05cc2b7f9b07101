package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.animation.Rig;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Fits a capsule to each piece of a skin, for shots to hit and for the ragdoll. */
final class SkinCapsules {
    /** A piece shorter than this share of the figure, such as a finger, counts as part of its parent. */
    private static final double SMALLEST = 0.06;

    private static final double THINNEST = 0.01;
    private static final int AXIS_ITERATIONS = 16;

    /** A corner with the area of its triangle, so that finely modelled parts count for no more than coarse ones. */
    private record Sample(Vec3 point, double area) {}

    private SkinCapsules() {}

    /** @param kept the bones that keep a capsule of their own, however small */
    static List<Rig.Limb> fit(Skeleton skeleton, Lod lod, Set<Integer> kept, double size) {
        List<Transform> rest = skeleton.toRigSpace(skeleton.bindPose());
        List<List<Sample>> pieces = samples(lod, rest.size());
        List<Rig.Limb> limbs = new ArrayList<>();
        for (int bone = rest.size() - 1; bone >= 0; bone--) {
            List<Sample> piece = pieces.get(bone);
            int parent = skeleton.bones().get(bone).parent();
            if (piece.isEmpty()) {
                continue;
            }
            Rig.Limb limb = fit(bone, piece, rest.get(bone).inverse(), THINNEST * size);
            boolean small = limb.from().distance(limb.to()) + 2 * limb.radius() < SMALLEST * size;
            if (small && parent != Skeleton.NO_PARENT && !kept.contains(bone)) {
                pieces.get(parent).addAll(piece);
            } else {
                limbs.add(0, limb);
            }
            piece.clear();
        }
        return List.copyOf(limbs);
    }

    private static List<List<Sample>> samples(Lod lod, int boneCount) {
        List<List<Sample>> pieces =
                Stream.<List<Sample>>generate(ArrayList::new).limit(boneCount).toList();
        for (int corner = 0; corner < lod.corners.length; corner++) {
            int first = corner - corner % 3;
            Vec3 a = lod.position(lod.corners[first]);
            Vec3 b = lod.position(lod.corners[first + 1]);
            Vec3 c = lod.position(lod.corners[first + 2]);
            double area = b.minus(a).cross(c.minus(a)).length() / 2;
            int vertex = lod.corners[corner];
            if (area > 0) {
                pieces.get(lod.hardBones[vertex]).add(new Sample(lod.position(vertex), area));
            }
        }
        return pieces;
    }

    /** It runs along the piece's longest direction, and its radius is the surface's mean distance from that line. */
    private static Rig.Limb fit(int bone, List<Sample> piece, Transform toBone, double minRadius) {
        double area = 0;
        Vec3 moment = Vec3.ZERO;
        for (Sample sample : piece) {
            area += sample.area;
            moment = moment.plus(sample.point, sample.area);
        }
        Vec3 centre = moment.times(1 / area);
        Vec3 axis = longestDirection(piece, centre);
        double spread = 0;
        DoubleSummaryStatistics reach = new DoubleSummaryStatistics();
        for (Sample sample : piece) {
            Vec3 offset = sample.point.minus(centre);
            spread += sample.area * offset.alongPlane(axis).length();
            reach.accept(offset.dot(axis));
        }
        double radius = Math.max(minRadius, spread / area);
        Vec3 middle = centre.plus(axis, (reach.getMin() + reach.getMax()) / 2);
        double half = Math.max(0, (reach.getMax() - reach.getMin()) / 2 - radius);
        return new Rig.Limb(
                bone, toBone.point(middle.plus(axis, -half)), toBone.point(middle.plus(axis, half)), radius, false);
    }

    /** The principal axis, by power iteration from the farthest point. */
    private static Vec3 longestDirection(List<Sample> piece, Vec3 centre) {
        Vec3 axis = piece.stream()
                .map(sample -> sample.point.minus(centre))
                .max(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        for (int iteration = 0; iteration < AXIS_ITERATIONS; iteration++) {
            Vec3 next = Vec3.ZERO;
            for (Sample sample : piece) {
                Vec3 offset = sample.point.minus(centre);
                next = next.plus(offset, sample.area * offset.dot(axis));
            }
            axis = next.unit();
        }
        return axis;
    }
}
