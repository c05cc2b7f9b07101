package dev.tickscope.simulation.cover.find;

import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A triangle that may be part of a wall, on either of its sides.
 *
 * @param normal level, out of one side
 * @param first where it begins, measured along {@code normal.right()}
 */
record UprightFace(String part, Triangle triangle, Vec3 normal, double first, double width) {
    /** A sliver has no direction to trust. */
    static final double MIN_WIDTH = 0.1;

    private static final double COLUMN_SPACING = 32;

    /** A line up the face, from edge to edge. */
    record Column(Vec3 bottom, Vec3 top) {}

    static UprightFace of(String part, Triangle triangle) {
        Vec3 normal = triangle.normal().flat().unit();
        double a = triangle.a().dot(normal.right());
        double b = triangle.b().dot(normal.right());
        double c = triangle.c().dot(normal.right());
        double first = Math.min(a, Math.min(b, c));
        return new UprightFace(part, triangle, normal, first, Math.max(a, Math.max(b, c)) - first);
    }

    int columnCount() {
        return (int) Math.ceil(width / COLUMN_SPACING);
    }

    Column column(int index) {
        double along = first + width * (index + 0.5) / columnCount();
        List<Vec3> corners = List.of(triangle.a(), triangle.b(), triangle.c());
        List<Vec3> crossings = new ArrayList<>();
        for (int edge = 0; edge < 3; edge++) {
            Vec3 from = corners.get(edge);
            Vec3 to = corners.get((edge + 1) % 3);
            double before = from.dot(normal.right()) - along;
            double after = to.dot(normal.right()) - along;
            if ((before < 0) != (after < 0)) {
                crossings.add(from.lerp(to, before / (before - after)));
            }
        }
        crossings.sort(Comparator.comparingDouble(Vec3::z));
        return new Column(crossings.get(0), crossings.get(1));
    }
}
