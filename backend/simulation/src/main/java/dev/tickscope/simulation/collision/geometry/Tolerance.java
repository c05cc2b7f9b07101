package dev.tickscope.simulation.collision.geometry;

/** The distances, in centimetres, below which collision stops telling things apart. */
public final class Tolerance {
    /** Shapes that overlap by no more than this merely touch. It is well above rounding 100 km from the origin. */
    public static final double TOUCH = 1e-6;

    /** How close to the true contact a reported one is. */
    static final double CONTACT = 1e-9;

    /** A thinner capsule could pass through a triangle without ever overlapping it by {@link #TOUCH}. */
    static final double MIN_RADIUS = 10 * TOUCH;

    /** Added to bounds, so that they never rule out a solid that is touched. */
    static final double PADDING = 100 * TOUCH;

    private Tolerance() {}
}
