package dev.tickscope.simulation.collision.geometry;

/** A signed distance between two convex things, negative where they overlap, and the unit direction that widens it. */
final class Gap {
    /** Nearer than this, the direction between two closest points is mostly rounding. */
    private static final double MEETING = 1e-8;

    double distance;
    double x, y, z;

    void set(double newDistance, double newX, double newY, double newZ) {
        distance = newDistance;
        x = newX;
        y = newY;
        z = newZ;
    }

    /** Takes the vector between two closest points, unless they meet. */
    boolean setApart(double apartX, double apartY, double apartZ) {
        double length = Math.sqrt(apartX * apartX + apartY * apartY + apartZ * apartZ);
        if (length < MEETING) {
            return false;
        }
        set(length, apartX / length, apartY / length, apartZ / length);
        return true;
    }

    /** How far a coordinate lies beyond the range from {@code -half} to {@code half}, with its sign. */
    static double excess(double coordinate, double half) {
        return coordinate > half ? coordinate - half : coordinate < -half ? coordinate + half : 0;
    }
}
