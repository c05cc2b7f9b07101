package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.v;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Distances by brute force, sharing nothing with the product. A convex thing is the hull of its
 * corners grown by a radius, and two hulls are as far apart as the nearest pair of their edges, corners
 * and triangles, unless one pierces or holds the other.
 */
record Oracle(List<Vec3> corners, List<Vec3[]> edges, List<Vec3[]> triangles, double radius) {
    static Oracle segment(Vec3 from, Vec3 to, double radius) {
        return new Oracle(List.of(from, to), List.<Vec3[]>of(new Vec3[] {from, to}), List.of(), radius);
    }

    static Oracle triangle(Vec3 a, Vec3 b, Vec3 c) {
        List<Vec3[]> edges = List.of(new Vec3[] {a, b}, new Vec3[] {b, c}, new Vec3[] {c, a});
        return new Oracle(List.of(a, b, c), edges, List.<Vec3[]>of(new Vec3[] {a, b, c}), 0);
    }

    static Oracle box(Vec3 centre, Vec3 extent, double yaw, double pitch) {
        Matrix3d turn = new Matrix3d().rotateZ(Math.toRadians(yaw)).rotateY(Math.toRadians(-pitch));
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Vector3d signs = new Vector3d((i & 1) * 2 - 1, (i & 2) - 1, (i >> 2) * 2 - 1);
            Vector3d corner = turn.transform(signs.mul(extent.x(), extent.y(), extent.z()));
            corners.add(centre.plus(v(corner.x, corner.y, corner.z)));
        }
        List<Vec3[]> edges = new ArrayList<>();
        List<Vec3[]> triangles = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                int other = bit == 4 ? 1 : bit * 2;
                if ((i & bit) == 0) {
                    edges.add(new Vec3[] {corners.get(i), corners.get(i | bit)});
                }
                if (((i & bit) == 0) == ((i & other) == 0)) {
                    triangles.add(new Vec3[] {corners.get(i), corners.get(i ^ bit), corners.get(i ^ other)});
                }
            }
        }
        return new Oracle(corners, edges, triangles, 0);
    }

    static Oracle of(Shape shape, Vec3 at) {
        Vec3 extent = shape.extent();
        double half = extent.z() - extent.x();
        return shape.kind() == Shape.Kind.BOX
                ? box(at, extent, 0, 0)
                : segment(at.raised(-half), at.raised(half), extent.x());
    }

    /** 0 where they touch or overlap. */
    double distance(Oracle other) {
        double least = Math.min(toSurfaceOf(other), other.toSurfaceOf(this));
        for (Vec3[] edge : edges) {
            for (Vec3[] otherEdge : other.edges) {
                least = Math.min(least, betweenEdges(edge, otherEdge));
            }
        }
        return Math.max(least - radius - other.radius, 0);
    }

    /** To an upright cylinder at the origin. */
    static double toCylinder(Shape shape, Vec3 at, double radius, double halfHeight) {
        Vec3 extent = shape.extent();
        double round = shape.kind() == Shape.Kind.CAPSULE ? extent.x() : 0;
        Oracle core = shape.kind() == Shape.Kind.BOX ? of(shape, at.flat()) : of(Shape.LINE, at.flat());
        double aside = core.distance(segment(v(0, 0, -1), v(0, 0, 1), radius));
        double above = Math.max(Math.abs(at.z()) - halfHeight - (extent.z() - round), 0);
        return Math.max(Math.hypot(aside, above) - round, 0);
    }

    /** The least value of a convex function from 0 to {@code limit}. */
    static double least(DoubleUnaryOperator convex, double limit) {
        double low = 0;
        double high = limit;
        for (int step = 0; step < 60; step++) {
            double third = (high - low) / 3;
            if (convex.applyAsDouble(low + third) <= convex.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return convex.applyAsDouble(low);
    }

    private double toSurfaceOf(Oracle other) {
        if (other.holds(corners.get(0))) {
            return 0;
        }
        double least = Double.POSITIVE_INFINITY;
        for (Vec3[] triangle : other.triangles) {
            Vec3 normal = triangle[1]
                    .minus(triangle[0])
                    .cross(triangle[2].minus(triangle[0]))
                    .unit();
            for (Vec3 corner : corners) {
                if (isOver(triangle, normal, corner)) {
                    least = Math.min(least, Math.abs(corner.minus(triangle[0]).dot(normal)));
                }
            }
            for (Vec3[] edge : edges) {
                double from = edge[0].minus(triangle[0]).dot(normal);
                double to = edge[1].minus(triangle[0]).dot(normal);
                if (from * to < 0 && isOver(triangle, normal, edge[0].lerp(edge[1], from / (from - to)))) {
                    return 0;
                }
            }
        }
        return least;
    }

    private boolean holds(Vec3 point) {
        return corners.size() == 8
                && List.of(1, 2, 4).stream().allMatch(corner -> {
                    Vec3 side = corners.get(corner).minus(corners.get(0));
                    double along = point.minus(corners.get(0)).dot(side);
                    return along >= 0 && along <= side.dot(side);
                });
    }

    private static boolean isOver(Vec3[] triangle, Vec3 normal, Vec3 point) {
        for (int i = 0; i < 3; i++) {
            Vec3 edge = triangle[(i + 1) % 3].minus(triangle[i]);
            if (edge.cross(point.minus(triangle[i])).dot(normal) < -1e-9) {
                return false;
            }
        }
        return true;
    }

    private static double betweenEdges(Vec3[] one, Vec3[] other) {
        Vec3 along = one[1].minus(one[0]);
        Vec3 otherAlong = other[1].minus(other[0]);
        Vec3 across = along.cross(otherAlong);
        double place = other[0].minus(one[0]).cross(otherAlong).dot(across) / across.dot(across);
        double inner = place > 0 && place < 1 ? toEdge(one[0].plus(along, place), other) : Double.POSITIVE_INFINITY;
        double ends = Math.min(toEdge(one[0], other), toEdge(one[1], other));
        return Math.min(Math.min(inner, ends), Math.min(toEdge(other[0], one), toEdge(other[1], one)));
    }

    private static double toEdge(Vec3 point, Vec3[] edge) {
        Vec3 along = edge[1].minus(edge[0]);
        double place = along.isZero() ? 0 : point.minus(edge[0]).dot(along) / along.dot(along);
        return point.distance(edge[0].plus(along, Math.min(Math.max(place, 0), 1)));
    }
}
