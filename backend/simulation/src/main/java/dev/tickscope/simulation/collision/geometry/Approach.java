package dev.tickscope.simulation.collision.geometry;

/**
 * Finds the first contact where either side is round.
 *
 * <p>The gap between two convex things is a convex function of time while one moves in a straight
 * line. Its tangent therefore reaches zero no later than it does, so Newton's method never steps past
 * the contact, lands on a flat face in one step and on a curved one in a few, and proves a miss as
 * soon as the gap stops closing.
 */
final class Approach {
    /** A glancing contact, the slowest, halves its distance with each step. */
    private static final int MAX_STEPS = 64;

    private final Probe probe;
    final Gap gap = new Gap();
    final SegmentToBox segmentToBox = new SegmentToBox();

    Approach(Probe probe) {
        this.probe = probe;
    }

    boolean blockedBy(Solid solid, double earliest) {
        measure(solid, earliest);
        if (earliest == 0 && gap.distance < -Tolerance.TOUCH) {
            probe.setContact(0, -gap.distance, gap.x, gap.y, gap.z);
            return true;
        }
        double contact = advance(solid, earliest, 0, probe.limit);
        if (contact == Probe.NEVER) {
            return false;
        }
        probe.setContact(contact, 0, gap.x, gap.y, gap.z);
        // Touching blocks only if going on, for up to the same distance again, would get inside.
        return advance(solid, contact, -Tolerance.TOUCH, contact + 1) != Probe.NEVER;
    }

    /** The first time at which the gap, already measured at {@code from}, has closed to the target. */
    private double advance(Solid solid, double from, double target, double latest) {
        double time = from;
        for (int step = 0; step < MAX_STEPS; step++) {
            double left = gap.distance - target;
            if (left <= Tolerance.CONTACT) {
                break;
            }
            double closing = -probe.moveAlong(gap.x, gap.y, gap.z);
            if (closing <= 0 || left - closing * (latest - time) > Tolerance.CONTACT) {
                return Probe.NEVER;
            }
            time += left / closing;
            measure(solid, time);
        }
        return time;
    }

    private void measure(Solid solid, double time) {
        solid.measure(probe, time, gap);
        gap.distance -= probe.radius;
    }
}
