package dev.tickscope.simulation.decision;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** Geometry that a rule worked out, and that helps a person to see what it meant to do. */
public sealed interface Figure {
    String name();

    record Path(String name, List<Vec3> points) implements Figure {}

    record Capsule(String name, Vec3 from, Vec3 to, double radius) implements Figure {}

    /** A level slice of a circle. With a half angle of 180 it is a ring. */
    record Sector(String name, Vec3 centre, double radius, double yaw, double halfAngle) implements Figure {}

    record Cylinder(String name, Vec3 centre, double radius, double halfHeight) implements Figure {
        private static final String RESERVED = "reserved ";

        public static Cylinder reserved(String place, Vec3 centre, double radius, double halfHeight) {
            return new Cylinder(RESERVED + place, centre, radius, halfHeight);
        }

        /** Whether a collider of this name is a place that a move has reserved. */
        public static boolean isReserved(String component) {
            return component.startsWith(RESERVED);
        }
    }
}
