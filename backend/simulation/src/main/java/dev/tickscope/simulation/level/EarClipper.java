package dev.tickscope.simulation.level;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Cuts a face, concave or not, into two fewer triangles than it has corners, by clipping one corner at a time. */
final class EarClipper {
    @FunctionalInterface
    interface Output {
        void triangle(Vec3 a, Vec3 b, Vec3 c);
    }

    private final List<Vec3> corners;
    private final Vec3 normal;
    private final int[] previous;
    private final int[] next;
    private final boolean[] isEar;

    /** The corners that do not turn outward. If any corner lies in a would-be ear, one of these does. */
    private final List<Integer> dents = new ArrayList<>();

    private final boolean[] clipped;

    private EarClipper(List<Vec3> corners) {
        this.corners = corners;
        int count = corners.size();
        previous = new int[count];
        next = new int[count];
        isEar = new boolean[count];
        clipped = new boolean[count];
        Vec3 area = Vec3.ZERO;
        for (int i = 0; i < count; i++) {
            previous[i] = (i + count - 1) % count;
            next[i] = (i + 1) % count;
            area = area.plus(span(corners.get(0), corners.get(i), corners.get(next[i])));
        }
        normal = area.unit();
    }

    static void triangulate(List<Vec3> corners, Output output) {
        if (corners.size() == 3) {
            output.triangle(corners.get(0), corners.get(1), corners.get(2));
        } else {
            new EarClipper(corners).clipAll(output);
        }
    }

    private void clipAll(Output output) {
        for (int corner = 0; corner < corners.size(); corner++) {
            if (turn(before(corner), corners.get(corner), after(corner)) <= 0) {
                dents.add(corner);
            }
        }
        for (int corner = 0; corner < corners.size(); corner++) {
            classify(corner);
        }
        int corner = 1;
        for (int left = corners.size(); left >= 3; left--) {
            // A face that crosses itself may have no ear, and then any corner will do.
            for (int tried = 0; tried < left && !isEar[corner]; tried++) {
                corner = next[corner];
            }
            output.triangle(before(corner), corners.get(corner), after(corner));
            clip(corner);
            corner = next[corner];
        }
    }

    private void clip(int corner) {
        clipped[corner] = true;
        next[previous[corner]] = next[corner];
        previous[next[corner]] = previous[corner];
        classify(previous[corner]);
        classify(next[corner]);
    }

    private void classify(int corner) {
        Vec3 a = before(corner);
        Vec3 b = corners.get(corner);
        Vec3 c = after(corner);
        double turn = turn(a, b, c);
        isEar[corner] = turn == 0 || (turn > 0 && !holdsDent(a, b, c));
    }

    private boolean holdsDent(Vec3 a, Vec3 b, Vec3 c) {
        for (int dent : dents) {
            Vec3 point = corners.get(dent);
            // The bridge to a hole visits the same places twice.
            boolean isCorner = point.equals(a) || point.equals(b) || point.equals(c);
            if (!clipped[dent] && !isCorner && isLeft(a, b, point) && isLeft(b, c, point) && isLeft(c, a, point)) {
                return true;
            }
        }
        return false;
    }

    /** A point on the edge counts, even where rounding has put it just outside. */
    private boolean isLeft(Vec3 from, Vec3 to, Vec3 point) {
        Vec3 edge = to.minus(from);
        return turn(from, to, point) >= -1e-9 * edge.dot(edge);
    }

    private double turn(Vec3 a, Vec3 b, Vec3 c) {
        return span(a, b, c).dot(normal);
    }

    private static Vec3 span(Vec3 a, Vec3 b, Vec3 c) {
        return b.minus(a).cross(c.minus(a));
    }

    private Vec3 before(int corner) {
        return corners.get(previous[corner]);
    }

    private Vec3 after(int corner) {
        return corners.get(next[corner]);
    }
}
