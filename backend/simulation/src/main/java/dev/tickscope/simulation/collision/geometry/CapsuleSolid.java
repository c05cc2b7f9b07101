package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** Everything within a radius of a segment, which may be tilted. */
public final class CapsuleSolid extends Solid {
    private final double middleX, middleY, middleZ;

    /** From the middle to either end. */
    private final double halfX, halfY, halfZ;

    private final double radius;

    public CapsuleSolid(Vec3 from, Vec3 to, double radius) {
        halfX = (to.x() - from.x()) * 0.5;
        halfY = (to.y() - from.y()) * 0.5;
        halfZ = (to.z() - from.z()) * 0.5;
        middleX = from.x() + halfX;
        middleY = from.y() + halfY;
        middleZ = from.z() + halfZ;
        this.radius = Math.max(radius, Tolerance.MIN_RADIUS);
    }

    @Override
    public Bounds bounds() {
        return Bounds.around(
                new Vec3(middleX, middleY, middleZ),
                new Vec3(Math.abs(halfX) + radius, Math.abs(halfY) + radius, Math.abs(halfZ) + radius));
    }

    /** A capsule is in no tree, and its actor's bounds are far larger than its own, so it tests those first. */
    @Override
    public boolean blocks(Probe probe, double earliest) {
        double x = Math.abs(halfX) + radius;
        double y = Math.abs(halfY) + radius;
        double z = Math.abs(halfZ) + radius;
        return probe.mayTouch(middleX - x, middleY - y, middleZ - z, middleX + x, middleY + y, middleZ + z)
                && super.blocks(probe, earliest);
    }

    @Override
    void measure(Probe probe, double time, Gap gap) {
        probe.approach
                .segmentToBox
                .box(probe.coreX, probe.coreY, probe.coreZ)
                .middle(
                        middleX - probe.startX - probe.moveX * time,
                        middleY - probe.startY - probe.moveY * time,
                        middleZ - probe.startZ - probe.moveZ * time)
                .half(halfX, halfY, halfZ)
                .measure(gap);
        gap.set(gap.distance - radius, -gap.x, -gap.y, -gap.z);
    }

    @Override
    List<Vec3> facing(Vec3 normal) {
        Vec3 half = new Vec3(halfX, halfY, halfZ);
        Vec3 side = new Vec3(middleX, middleY, middleZ).plus(normal, radius);
        return List.of(side.minus(half), side.plus(half));
    }
}
