package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.math.Vec3;

/**
 * What gameplay asks of a trace, in its own terms.
 *
 * @param hitsActors whether actors block it as well as the level
 * @param extent a box to sweep; zero for a line
 * @param bullet whether it tests props' triangles and pawns' bodies
 * @param wantsHitInfo whether the hit names its materials
 */
public record TraceOptions(boolean hitsActors, Vec3 extent, boolean bullet, boolean wantsHitInfo) {
    /** A line against the level. */
    public static final TraceOptions LEVEL = new TraceOptions(false, Vec3.ZERO, false, false);

    public TraceOptions withActors() {
        return new TraceOptions(true, extent, bullet, wantsHitInfo);
    }

    public TraceOptions withExtent(Vec3 newExtent) {
        return new TraceOptions(hitsActors, newExtent, bullet, wantsHitInfo);
    }

    public TraceOptions asBullet() {
        return new TraceOptions(hitsActors, extent, true, wantsHitInfo);
    }

    public TraceOptions withHitInfo() {
        return new TraceOptions(hitsActors, extent, bullet, true);
    }

    Shape shape() {
        return extent.isZero() ? Shape.LINE : Shape.box(extent);
    }

    int flags() {
        return CheckFlags.LEVEL
                | (hitsActors ? CheckFlags.ACTORS : 0)
                | (bullet ? CheckFlags.COMPLEX : 0)
                | (wantsHitInfo ? CheckFlags.MATERIAL : 0);
    }
}
