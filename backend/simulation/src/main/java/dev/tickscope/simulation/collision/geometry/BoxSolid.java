package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** A filled box, turned by a yaw and then pitched so that its forward end rises. */
public final class BoxSolid extends Solid {
    private final Vec3 centre;
    private final Vec3 extent;
    private final Vec3 forward;
    private final Vec3 right;
    private final Vec3 up;
    private final boolean turned;

    public BoxSolid(Vec3 centre, Vec3 extent, double yaw, double pitch) {
        this.centre = centre;
        this.extent = extent;
        Vec3 heading = Vec3.ofYaw(yaw);
        forward = heading.times(Angles.cos(pitch)).withZ(Angles.sin(pitch));
        right = heading.right();
        up = heading.times(-Angles.sin(pitch)).withZ(Angles.cos(pitch));
        turned = yaw % 90 != 0 || pitch % 90 != 0;
    }

    @Override
    public Bounds bounds() {
        return Bounds.around(centre, new Vec3(reach(1, 0, 0), reach(0, 1, 0), reach(0, 0, 1)));
    }

    /** The corners of each face, in the order whose cross product points outward. */
    public List<List<Vec3>> faces() {
        return List.of(up, up.times(-1), forward, forward.times(-1), right, right.times(-1)).stream()
                .map(this::facing)
                .toList();
    }

    @Override
    public boolean blocks(Probe probe, double earliest) {
        if (probe.radius > 0) {
            return super.blocks(probe, earliest);
        }
        if (blocksFlat(probe, 0)) {
            return true;
        }
        probe.grazed |= probe.isLine && blocksFlat(probe, 3 * Tolerance.TOUCH);
        return false;
    }

    private boolean blocksFlat(Probe probe, double growth) {
        probe.axes.begin();
        return overlapOn(probe, up.x(), up.y(), up.z(), growth)
                && overlapOn(probe, forward.x(), forward.y(), forward.z(), growth)
                && overlapOn(probe, right.x(), right.y(), right.z(), growth)
                && (probe.isLine || !turned || overlapOnProbeAxes(probe))
                && probe.axes.conclude();
    }

    private boolean overlapOnProbeAxes(Probe probe) {
        return overlapOn(probe, 0, 0, 1, 0)
                && overlapOn(probe, 1, 0, 0, 0)
                && overlapOn(probe, 0, 1, 0, 0)
                && overlapAcross(probe, up)
                && overlapAcross(probe, forward)
                && overlapAcross(probe, right);
    }

    private boolean overlapAcross(Probe probe, Vec3 edge) {
        return overlapOn(probe, 0, edge.z(), -edge.y(), 0)
                && overlapOn(probe, -edge.z(), 0, edge.x(), 0)
                && overlapOn(probe, edge.y(), -edge.x(), 0, 0);
    }

    private boolean overlapOn(Probe probe, double x, double y, double z, double growth) {
        double middle =
                (centre.x() - probe.startX) * x + (centre.y() - probe.startY) * y + (centre.z() - probe.startZ) * z;
        double reach = reach(x, y, z) + growth;
        return probe.axes.overlapOn(x, y, z, middle - reach, middle + reach);
    }

    private double reach(double x, double y, double z) {
        return extent.x() * Math.abs(dot(forward, x, y, z))
                + extent.y() * Math.abs(dot(right, x, y, z))
                + extent.z() * Math.abs(dot(up, x, y, z));
    }

    @Override
    void measure(Probe probe, double time, Gap gap) {
        double x = probe.startX - centre.x() + probe.moveX * time;
        double y = probe.startY - centre.y() + probe.moveY * time;
        double z = probe.startZ - centre.z() + probe.moveZ * time;
        probe.approach
                .segmentToBox
                .box(extent.x(), extent.y(), extent.z())
                .middle(dot(forward, x, y, z), dot(right, x, y, z), dot(up, x, y, z))
                .half(forward.z() * probe.coreZ, 0, up.z() * probe.coreZ)
                .measure(gap);
        gap.set(
                gap.distance,
                forward.x() * gap.x + right.x() * gap.y + up.x() * gap.z,
                forward.y() * gap.x + right.y() * gap.y + up.y() * gap.z,
                forward.z() * gap.x + up.z() * gap.z);
    }

    @Override
    List<Vec3> facing(Vec3 normal) {
        double ahead = normal.dot(forward);
        double aside = normal.dot(right);
        double above = normal.dot(up);
        Vec3 length = forward.times(extent.x());
        Vec3 width = right.times(extent.y());
        Vec3 height = up.times(extent.z());
        if (Math.abs(above) >= Math.max(Math.abs(ahead), Math.abs(aside))) {
            return face(Math.signum(above), height, length, width);
        }
        return Math.abs(ahead) >= Math.abs(aside)
                ? face(Math.signum(ahead), length, width, height)
                : face(Math.signum(aside), width, height, length);
    }

    private List<Vec3> face(double side, Vec3 outward, Vec3 first, Vec3 second) {
        Vec3 middle = centre.plus(outward, side);
        return List.of(
                middle.minus(first).plus(second, -side),
                middle.plus(first).plus(second, -side),
                middle.plus(first).plus(second, side),
                middle.minus(first).plus(second, side));
    }

    private static double dot(Vec3 axis, double x, double y, double z) {
        return axis.x() * x + axis.y() * y + axis.z() * z;
    }
}
