package dev.tickscope.simulation.collision.geometry;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** An immutable convex thing that a probe can hit. */
public abstract sealed class Solid permits BoxSolid, CapsuleSolid, CylinderSolid, TriangleSolid {
    public abstract Bounds bounds();

    /**
     * Whether the probe starts inside this or runs into it; if so, the probe holds the contact.
     *
     * @param earliest a time before which the two are known to be apart
     */
    public boolean blocks(Probe probe, double earliest) {
        return probe.approach.blockedBy(this, earliest);
    }

    /** Whether this has too little substance to be hit. */
    boolean isEmpty() {
        return false;
    }

    /** Sets the gap from this to the probe's core when the probe is at the given time. */
    abstract void measure(Probe probe, double time, Gap gap);

    /** A convex polygon, segment or point of the surface that holds every contact with this normal. */
    abstract List<Vec3> facing(Vec3 normal);
}
