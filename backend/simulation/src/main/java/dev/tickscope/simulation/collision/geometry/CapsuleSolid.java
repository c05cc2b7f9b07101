package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** Everything within a radius of a segment, which may be tilted. */
public final class CapsuleSolid extends Solid {
    private final Vec3 middle;
    private final Vec3 half;
    private final double radius;

    public CapsuleSolid(Vec3 from, Vec3 to, double radius) {
        half = to.minus(from).times(0.5);
        middle = from.plus(half);
        this.radius = Math.max(radius, Tolerance.MIN_RADIUS);
    }

    @Override
    public Bounds bounds() {
        return Bounds.of(middle.minus(half)).with(middle.plus(half)).grown(radius);
    }

    @Override
    void measure(Probe probe, double time, Gap gap) {
        probe.approach
                .segmentToBox
                .box(probe.coreX, probe.coreY, probe.coreZ)
                .middle(
                        middle.x() - probe.startX - probe.moveX * time,
                        middle.y() - probe.startY - probe.moveY * time,
                        middle.z() - probe.startZ - probe.moveZ * time)
                .half(half.x(), half.y(), half.z())
                .measure(gap);
        gap.set(gap.distance - radius, -gap.x, -gap.y, -gap.z);
    }

    @Override
    List<Vec3> facing(Vec3 normal) {
        Vec3 side = middle.plus(normal, radius);
        return List.of(side.minus(half), side.plus(half));
    }
}
