package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** An upright, filled cylinder with flat ends. */
public final class CylinderSolid extends Solid {
    private final Vec3 centre;
    private final double radius;
    private final double halfHeight;

    public CylinderSolid(Vec3 centre, double radius, double halfHeight) {
        this.centre = centre;
        this.radius = radius;
        this.halfHeight = halfHeight;
    }

    @Override
    public Bounds bounds() {
        return Bounds.around(centre, new Vec3(radius, radius, halfHeight));
    }

    /** Both are upright prisms, so the gap is made of the one seen from above and the one in height. */
    @Override
    void measure(Probe probe, double time, Gap gap) {
        double x = probe.startX - centre.x() + probe.moveX * time;
        double y = probe.startY - centre.y() + probe.moveY * time;
        double z = probe.startZ - centre.z() + probe.moveZ * time;
        measureFromAxis(probe, x, y, gap);
        double aside = gap.distance - radius;
        double above = Math.abs(z) - halfHeight - probe.coreZ;
        double upward = z < 0 ? -1 : 1;
        if (aside > 0 && above > 0) {
            double toRim = Math.sqrt(aside * aside + above * above);
            gap.set(toRim, gap.x * aside / toRim, gap.y * aside / toRim, upward * above / toRim);
        } else if (above > aside) {
            gap.set(above, 0, 0, upward);
        } else {
            gap.distance = aside;
        }
    }

    private static void measureFromAxis(Probe probe, double x, double y, Gap gap) {
        if (gap.setApart(Gap.excess(x, probe.coreX), Gap.excess(y, probe.coreY), 0)) {
            return;
        }
        double alongX = Math.abs(x) - probe.coreX;
        double alongY = Math.abs(y) - probe.coreY;
        if (alongX >= alongY) {
            gap.set(alongX, x < 0 ? -1 : 1, 0, 0);
        } else {
            gap.set(alongY, 0, y < 0 ? -1 : 1, 0);
        }
    }

    @Override
    List<Vec3> facing(Vec3 normal) {
        if (normal.flat().isZero()) {
            return List.of(centre.plus(normal, halfHeight));
        }
        Vec3 side = centre.plus(normal.flat().unit(), radius);
        return List.of(side.raised(-halfHeight), side.raised(halfHeight));
    }
}
