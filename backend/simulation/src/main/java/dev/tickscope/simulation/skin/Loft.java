package dev.tickscope.simulation.skin;

import dev.tickscope.simulation.animation.Axis;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A closed tube through a row of rings, which passes from bone to bone at blended ones. */
final class Loft {
    /** The outlines of a ring of half size 1, counterclockwise. */
    enum Outline {
        CHAMFERED,
        SQUARE;

        List<Vec3> points() {
            List<Vec3> quarter = this == SQUARE
                    ? List.of(new Vec3(0.88, 0.88, 0))
                    : List.of(new Vec3(1, 0.5, 0), new Vec3(0.5, 1, 0));
            List<Vec3> points = new ArrayList<>(quarter);
            for (int index = 0; index < 3 * quarter.size(); index++) {
                points.add(points.get(index).right());
            }
            return points;
        }
    }

    /** The bone and the paint are those of the stretch that leads to it. */
    private record Ring(Vec3 centre, double first, double second, Blend soft, int bone, Paint paint) {}

    private final Skeleton skeleton;
    private final Axis axis;
    private final List<Ring> rings = new ArrayList<>();
    private int bone;
    private Paint paint;

    Loft(Skeleton skeleton, Axis axis, String bone, Paint paint) {
        this.skeleton = skeleton;
        this.axis = axis;
        this.bone = skeleton.indexOf(bone);
        this.paint = paint;
    }

    /** The half sizes are along the two axes that follow the tube's own, in the cycle X, Y, Z. */
    Loft ring(double x, double y, double z, double first, double second) {
        rings.add(new Ring(new Vec3(x, y, z), first, second, Blend.of(bone), bone, paint));
        return this;
    }

    /** Shares the last ring with another bone, to which the rest belongs. */
    Loft seam(String nextBone) {
        int next = skeleton.indexOf(nextBone);
        Ring last = rings.remove(rings.size() - 1);
        Blend shared = Blend.of(Map.of(bone, 1.0, next, 1.0));
        rings.add(new Ring(last.centre, last.first, last.second, shared, last.bone, last.paint));
        bone = next;
        return this;
    }

    Loft in(Paint next) {
        paint = next;
        return this;
    }

    /** Three corners for each triangle. Both sides of a seam get a cap if it is that of a breakable bone. */
    List<SkinVertex> corners(Outline outline, Set<Integer> breakable) {
        Vec3 run = rings.get(rings.size() - 1).centre.minus(rings.get(0).centre);
        List<Vec3> points = new ArrayList<>(outline.points());
        if (run.dot(oriented(Vec3.UP)) < 0) {
            points.replaceAll(point -> new Vec3(point.y(), point.x(), 0));
        }
        List<SkinVertex> corners = new ArrayList<>();
        for (int index = 1; index < rings.size(); index++) {
            Ring before = rings.get(index - 1);
            Ring ring = rings.get(index);
            List<SkinVertex> start = rim(before, points, ring.bone, ring.paint);
            List<SkinVertex> end = rim(ring, points, ring.bone, ring.paint);
            wall(corners, start, end);
            if (index == 1) {
                cap(corners, start, false);
            } else if (before.bone != ring.bone && breakable.contains(ring.bone)) {
                cap(corners, rim(before, points, before.bone, Paint.CUT), true);
                cap(corners, rim(before, points, ring.bone, Paint.CUT), false);
            }
            if (index == rings.size() - 1) {
                cap(corners, end, true);
            }
        }
        return corners;
    }

    private List<SkinVertex> rim(Ring ring, List<Vec3> points, int piece, Paint surface) {
        return points.stream()
                .map(point -> ring.centre.plus(oriented(new Vec3(point.x() * ring.first, point.y() * ring.second, 0))))
                .map(position -> new SkinVertex(position, ring.soft, piece, surface))
                .toList();
    }

    /** From a frame whose Z runs along the tube. */
    private Vec3 oriented(Vec3 local) {
        return switch (axis) {
            case X -> new Vec3(local.z(), local.x(), local.y());
            case Y -> new Vec3(local.y(), local.z(), local.x());
            case Z -> local;
        };
    }

    private static void wall(List<SkinVertex> corners, List<SkinVertex> start, List<SkinVertex> end) {
        for (int side = 0; side < start.size(); side++) {
            int next = (side + 1) % start.size();
            corners.addAll(List.of(start.get(side), start.get(next), end.get(next)));
            corners.addAll(List.of(start.get(side), end.get(next), end.get(side)));
        }
    }

    private static void cap(List<SkinVertex> corners, List<SkinVertex> rim, boolean facesOnward) {
        for (int side = 2; side < rim.size(); side++) {
            corners.addAll(List.of(
                    rim.get(0), rim.get(facesOnward ? side - 1 : side), rim.get(facesOnward ? side : side - 1)));
        }
    }
}
