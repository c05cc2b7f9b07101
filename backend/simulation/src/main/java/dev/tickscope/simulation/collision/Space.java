package dev.tickscope.simulation.collision;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;

/** The numbers that collision accepts. */
final class Space {
    /** In centimetres: far beyond any level, and small enough that no product of coordinates overflows. */
    private static final double LIMIT = 1e12;

    private Space() {}

    static void requirePlace(String what, Vec3 place) {
        if (!within(place, -LIMIT)) {
            throw new InvalidInputException(what + " must be numbers from -1e12 to 1e12, not " + text(place));
        }
    }

    static void requireSize(String what, Vec3 size) {
        if (!within(size, 0)) {
            throw new InvalidInputException(what + " must be numbers from 0 to 1e12, not " + text(size));
        }
    }

    private static boolean within(Vec3 vector, double least) {
        return within(vector.x(), least) && within(vector.y(), least) && within(vector.z(), least);
    }

    private static boolean within(double number, double least) {
        return number >= least && number <= LIMIT;
    }

    private static String text(Vec3 vector) {
        return "[" + vector.x() + ", " + vector.y() + ", " + vector.z() + "]";
    }
}
