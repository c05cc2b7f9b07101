package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;

/**
 * A shape on its way along a segment, and the last contact that a solid found with it. It is reused
 * from check to check, so that testing a solid allocates nothing.
 *
 * <p>Every shape is an axis-aligned box, its core, grown by a radius: a line has neither, and a
 * capsule's core is its upright axis. Solids subtract the start from their own coordinates first,
 * which keeps the arithmetic as exact far from the origin as near it.
 */
public final class Probe {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** Stands in for the inverse of no motion; unlike infinity, it gives no NaN when multiplied by 0. */
    private static final double HUGE = 1e200;

    final SeparatingAxes axes = new SeparatingAxes(this);
    final Approach approach = new Approach(this);
    final Slabs slabs = new Slabs();
    final int[] pendingNodes = new int[SolidTree.MAX_DEPTH];
    final int[] pendingTimes = new int[SolidTree.MAX_DEPTH];

    double startX, startY, startZ;
    double moveX, moveY, moveZ;
    double coreX, coreY, coreZ;
    double radius;
    boolean isLine;

    /** Contacts after this time are of no interest. */
    double limit;

    /** Whether a line has touched a box without entering it. */
    boolean grazed;

    double inverseX, inverseY, inverseZ;

    /** Half the size of the shape's bounds, padded. */
    double reachX, reachY, reachZ;

    private double time, depth;
    private double normalX, normalY, normalZ;

    /** Takes the shape of a box, or of a line if the extent is zero. */
    public void becomeBox(Vec3 extent) {
        become(extent.x(), extent.y(), extent.z(), 0);
    }

    public void becomeCapsule(double capsuleRadius, double halfHeight) {
        become(0, 0, halfHeight - capsuleRadius, Math.max(capsuleRadius, Tolerance.MIN_RADIUS));
    }

    private void become(double x, double y, double z, double rounding) {
        coreX = x;
        coreY = y;
        coreZ = z;
        radius = rounding;
        isLine = x + y + z + rounding == 0;
        reachX = x + rounding + Tolerance.PADDING;
        reachY = y + rounding + Tolerance.PADDING;
        reachZ = z + rounding + Tolerance.PADDING;
    }

    /** Begins a new sweep. */
    public void aim(Vec3 start, Vec3 move) {
        startAt(start);
        moveX = move.x();
        moveY = move.y();
        moveZ = move.z();
        inverseX = inverse(moveX);
        inverseY = inverse(moveY);
        inverseZ = inverse(moveZ);
        limit = 1;
        grazed = false;
    }

    private static double inverse(double move) {
        return Math.abs(move) < 1 / HUGE ? HUGE : 1 / move;
    }

    /** Restates the start, for solids that have their own origin. */
    public void startAt(Vec3 start) {
        startX = start.x();
        startY = start.y();
        startZ = start.z();
    }

    public void ignoreAfter(double latest) {
        limit = latest;
    }

    /** False if the shape stays clear of these bounds until the limit. */
    public boolean mayTouch(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return spans(minY - startY, maxY - startY, moveY, reachY)
                && spans(minX - startX, maxX - startX, moveX, reachX)
                && entry(minX, minY, minZ, maxX, maxY, maxZ) != NEVER;
    }

    /** Most moves are short, so one axis rules out most things, at a fraction of the cost of {@link #entry}. */
    private static boolean spans(double min, double max, double move, double reach) {
        double slack = reach + Tolerance.PADDING;
        return (min <= slack || min <= move + slack) && (max >= -slack || max >= move - slack);
    }

    /** When the shape's bounds first meet the given ones, or {@link #NEVER} if not by the limit. */
    double entry(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        double lowX = (minX - startX - reachX) * inverseX;
        double highX = (maxX - startX + reachX) * inverseX;
        double lowY = (minY - startY - reachY) * inverseY;
        double highY = (maxY - startY + reachY) * inverseY;
        double lowZ = (minZ - startZ - reachZ) * inverseZ;
        double highZ = (maxZ - startZ + reachZ) * inverseZ;
        double enter = Math.max(
                Math.max(inverseX > 0 ? lowX : highX, inverseY > 0 ? lowY : highY),
                Math.max(inverseZ > 0 ? lowZ : highZ, 0));
        double exit = Math.min(
                Math.min(inverseX > 0 ? highX : lowX, inverseY > 0 ? highY : lowY),
                Math.min(inverseZ > 0 ? highZ : lowZ, limit));
        return enter <= exit ? enter : NEVER;
    }

    /** How far the whole move goes along a direction. */
    double moveAlong(double x, double y, double z) {
        return moveX * x + moveY * y + moveZ * z;
    }

    /** How far the core reaches from the centre along a direction. */
    double coreAlong(double x, double y, double z) {
        return coreX * Math.abs(x) + coreY * Math.abs(y) + coreZ * Math.abs(z);
    }

    void setContact(double contactTime, double contactDepth, double x, double y, double z) {
        time = Math.min(Math.max(contactTime, 0), 1);
        depth = contactDepth;
        // Adding 0 turns -0 into 0, which would otherwise show in records and break equality.
        normalX = x + 0.0;
        normalY = y + 0.0;
        normalZ = z + 0.0;
    }

    public double time() {
        return time;
    }

    /** How far inside the solid the shape started; 0 if it did not. */
    public double depth() {
        return depth;
    }

    public Vec3 normal() {
        return new Vec3(normalX, normalY, normalZ);
    }

    public boolean isLine() {
        return isLine;
    }

    public boolean grazed() {
        return grazed;
    }
}
