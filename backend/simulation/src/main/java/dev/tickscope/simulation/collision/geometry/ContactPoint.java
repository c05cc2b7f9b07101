package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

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
        List<Vec3> inX = clip(polygon, Vec3::x, box);
        return clip(clip(inX, Vec3::y, box), Vec3::z, box);
    }

    private static List<Vec3> clip(List<Vec3> polygon, ToDoubleFunction<Vec3> axis, Bounds box) {
        List<Vec3> aboveMin = cut(polygon, axis, axis.applyAsDouble(box.min()), 1);
        return cut(aboveMin, axis, axis.applyAsDouble(box.max()), -1);
    }

    private static List<Vec3> cut(List<Vec3> polygon, ToDoubleFunction<Vec3> axis, double plane, double keptSide) {
        List<Vec3> kept = new ArrayList<>(polygon.size() + 1);
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 from = polygon.get(i);
            Vec3 to = polygon.get((i + 1) % polygon.size());
            double fromInside = (axis.applyAsDouble(from) - plane) * keptSide;
            double toInside = (axis.applyAsDouble(to) - plane) * keptSide;
            if (fromInside >= 0) {
                kept.add(from);
            }
            if ((fromInside >= 0) != (toInside >= 0)) {
                kept.add(from.lerp(to, fromInside / (fromInside - toInside)));
            }
        }
        return kept;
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
