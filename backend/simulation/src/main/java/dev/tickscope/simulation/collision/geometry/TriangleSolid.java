package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** A triangle, solid from both sides. Its numbers are plain fields, so that testing it reads one object. */
public final class TriangleSolid extends Solid {
    /** A triangle with less height than this has no reliable plane, and its neighbours cover for it. */
    private static final double MIN_HEIGHT = Tolerance.TOUCH / 10;

    private final double ax, ay, az;

    /** From the first corner to the second, and to the third. */
    private final double abX, abY, abZ, acX, acY, acZ;

    private final double normalX, normalY, normalZ;

    public TriangleSolid(Vec3 a, Vec3 b, Vec3 c) {
        ax = a.x();
        ay = a.y();
        az = a.z();
        abX = b.x() - ax;
        abY = b.y() - ay;
        abZ = b.z() - az;
        acX = c.x() - ax;
        acY = c.y() - ay;
        acZ = c.z() - az;
        Vec3 normal = normal(a, b, c);
        normalX = normal.x();
        normalY = normal.y();
        normalZ = normal.z();
    }

    /** The unit normal, along {@code (b - a) × (c - a)}; zero for a triangle with no area. */
    public static Vec3 normal(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 ab = b.minus(a);
        Vec3 ac = c.minus(a);
        // Crossing the longer edge with the height keeps a sliver's normal square to its length.
        boolean abIsBase = ab.dot(ab) >= ac.dot(ac);
        Vec3 base = (abIsBase ? ab : ac).unit();
        Vec3 height = (abIsBase ? ac : ab).alongPlane(base);
        if (height.length() < MIN_HEIGHT) {
            return Vec3.ZERO;
        }
        return (abIsBase ? base.cross(height) : height.cross(base)).unit();
    }

    @Override
    boolean isEmpty() {
        return normalX == 0 && normalY == 0 && normalZ == 0;
    }

    @Override
    public Bounds bounds() {
        List<Vec3> corners = corners();
        return Bounds.of(corners.get(0)).with(corners.get(1)).with(corners.get(2));
    }

    @Override
    List<Vec3> facing(Vec3 normal) {
        return corners();
    }

    private List<Vec3> corners() {
        return List.of(
                new Vec3(ax, ay, az), new Vec3(ax + abX, ay + abY, az + abZ), new Vec3(ax + acX, ay + acY, az + acZ));
    }

    @Override
    public boolean blocks(Probe probe, double earliest) {
        double height = (probe.startX - ax) * normalX + (probe.startY - ay) * normalY + (probe.startZ - az) * normalZ;
        // A line that starts on the triangle is on neither side, and counts as being in front.
        double side = height < -Tolerance.TOUCH ? -1 : 1;
        double closing = -side * probe.moveAlong(normalX, normalY, normalZ);
        double clearance = side * height - probe.coreAlong(normalX, normalY, normalZ) - probe.radius;
        double atPlane = 0;
        if (clearance >= -Tolerance.TOUCH) {
            if (closing <= Tolerance.TOUCH || clearance > closing * probe.limit + Tolerance.CONTACT) {
                return false;
            }
            atPlane = Math.max(clearance / closing, 0);
        }
        if (probe.isLine) {
            return blocksLine(probe, atPlane, side);
        }
        return probe.radius > 0 ? super.blocks(probe, Math.max(earliest, atPlane)) : blocksBox(probe);
    }

    private boolean blocksLine(Probe probe, double time, double side) {
        double x = probe.startX - ax + probe.moveX * time;
        double y = probe.startY - ay + probe.moveY * time;
        double z = probe.startZ - az + probe.moveZ * time;
        // Reaching a little past each edge leaves no crack between neighbours, whatever the rounding.
        if (!covers(x, y, z, Tolerance.TOUCH)) {
            return false;
        }
        probe.setContact(time, 0, side * normalX, side * normalY, side * normalZ);
        return true;
    }

    /** Whether a point, given from the first corner, lies over the triangle or within a margin of its edges. */
    private boolean covers(double x, double y, double z, double margin) {
        return withinEdge(abX, abY, abZ, x, y, z, margin)
                && withinEdge(-acX, -acY, -acZ, x, y, z, margin)
                && withinEdge(acX - abX, acY - abY, acZ - abZ, x - abX, y - abY, z - abZ, margin);
    }

    private boolean withinEdge(double edgeX, double edgeY, double edgeZ, double x, double y, double z, double margin) {
        double inward = normalX * (edgeY * z - edgeZ * y)
                + normalY * (edgeZ * x - edgeX * z)
                + normalZ * (edgeX * y - edgeY * x);
        return inward >= 0 || inward * inward <= margin * margin * (edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ);
    }

    private boolean blocksBox(Probe probe) {
        probe.axes.begin();
        return overlapOn(probe, normalX, normalY, normalZ)
                && overlapOn(probe, 0, 0, 1)
                && overlapOn(probe, 1, 0, 0)
                && overlapOn(probe, 0, 1, 0)
                && overlapAcross(probe, abX, abY, abZ)
                && overlapAcross(probe, acX, acY, acZ)
                && overlapAcross(probe, acX - abX, acY - abY, acZ - abZ)
                && probe.axes.conclude();
    }

    private boolean overlapAcross(Probe probe, double x, double y, double z) {
        return overlapOn(probe, 0, z, -y) && overlapOn(probe, -z, 0, x) && overlapOn(probe, y, -x, 0);
    }

    private boolean overlapOn(Probe probe, double x, double y, double z) {
        double a = (ax - probe.startX) * x + (ay - probe.startY) * y + (az - probe.startZ) * z;
        double b = abX * x + abY * y + abZ * z;
        double c = acX * x + acY * y + acZ * z;
        return probe.axes.overlapOn(x, y, z, a + Math.min(0, Math.min(b, c)), a + Math.max(0, Math.max(b, c)));
    }

    /** Where the capsule's axis pierces the triangle, the way out is square to it, never along a floor or wall. */
    @Override
    void measure(Probe probe, double time, Gap gap) {
        double x = probe.startX - ax + probe.moveX * time;
        double y = probe.startY - ay + probe.moveY * time;
        double z = probe.startZ - az + probe.moveZ * time;
        double height = x * normalX + y * normalY + z * normalZ;
        double clearance = Math.abs(height) - probe.coreZ * Math.abs(normalZ);
        double nearestZ = clearance >= 0 ? -Math.copySign(probe.coreZ, height * normalZ) : -height / normalZ;
        if (covers(x, y, z + nearestZ, 0) || !measureFromEdges(x, y, z, probe.coreZ, gap)) {
            double side = height < 0 ? -1 : 1;
            gap.set(clearance, side * normalX, side * normalY, side * normalZ);
        }
    }

    private boolean measureFromEdges(double x, double y, double z, double half, Gap gap) {
        gap.distance = Double.POSITIVE_INFINITY;
        keepNearer(abX, abY, abZ, x, y, z, half, gap);
        keepNearer(acX, acY, acZ, x, y, z, half, gap);
        keepNearer(acX - abX, acY - abY, acZ - abZ, x - abX, y - abY, z - abZ, half, gap);
        return gap.setApart(gap.x, gap.y, gap.z);
    }

    /** Keeps in {@code nearest} the shortest vector, and its squared length, from an edge to an upright axis. */
    private static void keepNearer(
            double edgeX, double edgeY, double edgeZ, double x, double y, double z, double half, Gap nearest) {
        double flatSquared = edgeX * edgeX + edgeY * edgeY;
        double flatAlong = x * edgeX + y * edgeY;
        double place = fraction(flatAlong, flatSquared);
        double above = z - edgeZ * place;
        if (Math.abs(above) > half) {
            double endZ = z - Math.copySign(half, above);
            place = fraction(flatAlong + endZ * edgeZ, flatSquared + edgeZ * edgeZ);
        }
        double apartX = x - edgeX * place;
        double apartY = y - edgeY * place;
        double apartZ = Gap.excess(z - edgeZ * place, half);
        double squared = apartX * apartX + apartY * apartY + apartZ * apartZ;
        if (squared < nearest.distance) {
            nearest.set(squared, apartX, apartY, apartZ);
        }
    }

    private static double fraction(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }
}
