package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Works out where a shape touches a solid. Only hits that are kept pay for it. */
public final class ContactPoint {
    /** A normal with less Z than this touches a capsule on its side, not on a cap. */
    private static final double LEVEL = 1e-9;

    private static final double MARGIN = 2 * Tolerance.TOUCH;

    private ContactPoint() {}

    /**
     * The lowest point of the contact, or the middle of the lowest ones.
     *
     * @param centre where the probe's shape is when it just touches the solid
     */
    public static Vec3 of(Probe probe, Vec3 centre, Solid solid, Vec3 normal) {
        if (probe.isLine) {
            return centre;
        }
        Vec3 side = centre.plus(normal, -probe.radius);
        if (probe.radius > 0 && Math.abs(normal.z()) > LEVEL) {
            return side.raised(-Math.copySign(probe.coreZ, normal.z()));
        }
        Bounds core = Bounds.around(side, new Vec3(probe.coreX, probe.coreY, probe.coreZ));
        List<Vec3> facing = solid.facing(normal);
        List<Vec3> contact = clip(facing, core.grown(MARGIN));
        return core.nearest(contact.isEmpty() ? facing.get(0) : lowest(contact));
    }

    private static List<Vec3> clip(List<Vec3> polygon, Bounds box) {
        List<Vec3> kept = polygon;
        for (int axis = 0; axis < 3; axis++) {
            kept = cut(kept, axis, along(axis, box.min()), 1);
            kept = cut(kept, axis, along(axis, box.max()), -1);
        }
        return kept;
    }

    private static List<Vec3> cut(List<Vec3> polygon, int axis, double plane, double keptSide) {
        int inside = 0;
        while (inside < polygon.size() && (along(axis, polygon.get(inside)) - plane) * keptSide >= 0) {
            inside++;
        }
        if (inside == polygon.size()) {
            return polygon;
        }
        List<Vec3> kept = new ArrayList<>(polygon.size() + 1);
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 from = polygon.get(i);
            Vec3 to = polygon.get(i + 1 < polygon.size() ? i + 1 : 0);
            double fromInside = (along(axis, from) - plane) * keptSide;
            double toInside = (along(axis, to) - plane) * keptSide;
            if (fromInside >= 0) {
                kept.add(from);
            }
            if ((fromInside >= 0) != (toInside >= 0)) {
                kept.add(from.lerp(to, fromInside / (fromInside - toInside)));
            }
        }
        return kept;
    }

    private static double along(int axis, Vec3 point) {
        return axis == 0 ? point.x() : axis == 1 ? point.y() : point.z();
    }

    private static Vec3 lowest(List<Vec3> corners) {
        Vec3 lowest = corners.get(0);
        for (Vec3 corner : corners) {
            lowest = corner.z() < lowest.z() ? corner : lowest;
        }
        Bounds bottom = Bounds.of(lowest);
        for (Vec3 corner : corners) {
            bottom = corner.z() <= lowest.z() + Tolerance.CONTACT ? bottom.with(corner) : bottom;
        }
        return bottom.centre();
    }
}
