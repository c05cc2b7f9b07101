package dev.tickscope.simulation.collision.geometry;

/**
 * A quick, rough test of a probe against bounds in floats, which errs only toward meeting them.
 *
 * <p>Times are the bits of floats. As integers, those keep their order from 0 up and stay negative below it, and the
 * JVM takes the least of two integers in one step, where floats take several or a branch.
 */
final class Slabs {
    static final int NEVER = Integer.MAX_VALUE;

    /** In units of the last place: more than the roundings of two times can add up to. */
    private static final int ROUNDING = 16;

    /** Stands in for the inverse of no motion; unlike infinity, it gives no NaN when multiplied by 0. */
    private static final float HUGE = 1e25f;

    /** The corners of the shape's own bounds at the start, rounded outward. */
    private float lowX, lowY, lowZ, highX, highY, highZ;

    private float inverseX, inverseY, inverseZ;

    void aim(Probe probe) {
        lowX = below(probe.startX - probe.reachX);
        lowY = below(probe.startY - probe.reachY);
        lowZ = below(probe.startZ - probe.reachZ);
        highX = above(probe.startX + probe.reachX);
        highY = above(probe.startY + probe.reachY);
        highZ = above(probe.startZ + probe.reachZ);
        inverseX = narrow(probe.inverseX);
        inverseY = narrow(probe.inverseY);
        inverseZ = narrow(probe.inverseZ);
    }

    /** Going a float's step further first leaves it on the right side, whichever way the cast rounds. */
    private static float below(double value) {
        return (float) (value - Math.abs(value) * 0x1p-23);
    }

    private static float above(double value) {
        return (float) (value + Math.abs(value) * 0x1p-23);
    }

    private static float narrow(double inverse) {
        return Math.abs(inverse) > HUGE ? HUGE : (float) inverse;
    }

    /** No bounds that are met by this time have a later {@link #entry}. */
    static int latest(double time) {
        return bits((float) Math.abs(time)) + ROUNDING;
    }

    /** About when the probe meets the bounds that begin at an index, or {@link #NEVER} if not by {@code latest}. */
    int entry(int[] nodes, int at, int latest) {
        int minX = bits((side(nodes, at) - highX) * inverseX);
        int minY = bits((side(nodes, at + 1) - highY) * inverseY);
        int minZ = bits((side(nodes, at + 2) - highZ) * inverseZ);
        int maxX = bits((side(nodes, at + 3) - lowX) * inverseX);
        int maxY = bits((side(nodes, at + 4) - lowY) * inverseY);
        int maxZ = bits((side(nodes, at + 5) - lowZ) * inverseZ);
        int enter = Math.max(Math.max(Math.min(minX, maxX), Math.min(minY, maxY)), Math.max(Math.min(minZ, maxZ), 0));
        int exit = Math.min(Math.min(Math.max(minX, maxX), Math.max(minY, maxY)), Math.max(minZ, maxZ));
        int allOnesIfMissed = (Math.max(Math.min(exit + ROUNDING, latest), -1) - enter) >> 31;
        return (enter | allOnesIfMissed) & NEVER;
    }

    static float side(int[] nodes, int at) {
        return Float.intBitsToFloat(nodes[at]);
    }

    private static int bits(float time) {
        return Float.floatToRawIntBits(time);
    }
}
