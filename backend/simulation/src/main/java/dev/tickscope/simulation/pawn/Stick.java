package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;

/** A stick's deflection relative to the view, in the whole units that travel in a packet. */
public record Stick(int forwardUnits, int rightUnits) {
    public static final int FULL = 127;
    public static final Stick CENTRED = new Stick(0, 0);

    /** From two deflections of -1 to 1. */
    public static Stick of(double forward, double right) {
        return new Stick((int) Math.rint(forward * FULL), (int) Math.rint(right * FULL));
    }

    /** Where it points in the world, no longer than 1. */
    public Vec3 inWorld(double viewYaw) {
        if (forwardUnits == 0 && rightUnits == 0) {
            return Vec3.ZERO;
        }
        Vec3 ahead = Vec3.ofYaw(viewYaw);
        return ahead.times(forward()).plus(ahead.right(), right()).atMost(1);
    }

    public double forward() {
        return (double) forwardUnits / FULL;
    }

    public double right() {
        return (double) rightUnits / FULL;
    }
}
