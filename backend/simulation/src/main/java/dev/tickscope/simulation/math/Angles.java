package dev.tickscope.simulation.math;

/** Trigonometry in degrees that gives the same bits on every JVM. */
public final class Angles {
    private static final double RADIANS_PER_DEGREE = Math.PI / 180;

    private Angles() {}

    public static double sin(double degrees) {
        // StrictMath.sin(PI) is not 0, and a pawn that faces along an axis should stay on it.
        return degrees % 180 == 0 ? 0 : StrictMath.sin(degrees * RADIANS_PER_DEGREE);
    }

    public static double cos(double degrees) {
        return sin(degrees + 90);
    }

    public static double atan2(double y, double x) {
        return StrictMath.atan2(y, x) / RADIANS_PER_DEGREE;
    }

    /** The same direction, above -180 and up to 180. */
    public static double wrap(double degrees) {
        return degrees - 360 * Math.ceil((degrees - 180) / 360);
    }

    /** Turns the short way toward a target, by no more than {@code maxTurn}. */
    public static double turn(double from, double toward, double maxTurn) {
        double difference = wrap(toward - from);
        return wrap(Math.abs(difference) <= maxTurn ? toward : from + Math.copySign(maxTurn, difference));
    }
}
