package dev.tickscope.simulation.targeting;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.HurtCapsule;
import java.util.function.DoubleUnaryOperator;

/** The questions that a soft-target search asks of one hurt capsule. */
final class CapsuleGeometry {
    /** Each keeps two thirds of the interval, so this many leave less than a double can tell. */
    private static final int NARROWINGS = 90;

    /** A dash that ends this near a capsule has not touched it. */
    private static final double CLEARANCE = 0.5;

    private CapsuleGeometry() {}

    /** Where a cast meets the capsule or, if it misses, where a cast at the nearest point of the axis does. */
    static Vec3 point(HurtCapsule capsule, Vec3 start, Vec3 end) {
        HurtCapsule cast = new HurtCapsule("", start, end, 0, "");
        Vec3 onAxis = along(capsule, least(share -> cast.distanceTo(along(capsule, share))));
        Vec3 onCast = cast.nearestOnAxis(onAxis);
        return firstInside(capsule, start, capsule.distanceTo(onCast) <= 0 ? onCast : onAxis);
    }

    /** A capsule is convex, so the way to a point inside it crosses its surface once. */
    private static Vec3 firstInside(HurtCapsule capsule, Vec3 start, Vec3 inside) {
        if (capsule.distanceTo(start) <= 0) {
            return start;
        }
        double outer = 0;
        double inner = 1;
        for (int i = 0; i < NARROWINGS; i++) {
            double middle = (outer + inner) / 2;
            if (capsule.distanceTo(start.lerp(inside, middle)) <= 0) {
                inner = middle;
            } else {
                outer = middle;
            }
        }
        return start.lerp(inside, inner);
    }

    /** How much of a way is left when the mover is about to touch the capsule; 0 if it never does. */
    static double standOff(HurtCapsule capsule, HurtCapsule mover, Vec3 way) {
        double travelled = 0;
        while (travelled < way.length()) {
            Vec3 shift = way.unit().times(travelled);
            DoubleUnaryOperator toAxis =
                    share -> capsule.distanceTo(along(mover, share).plus(shift));
            double gap = toAxis.applyAsDouble(least(toAxis)) - mover.radius();
            if (gap <= CLEARANCE) {
                return way.length() - travelled;
            }
            // No stride shorter than the gap can close it.
            travelled += gap - CLEARANCE / 2;
        }
        return 0;
    }

    static boolean overlapsCylinder(HurtCapsule capsule, Vec3 centre, double radius, double halfHeight) {
        DoubleUnaryOperator gap = share -> {
            Vec3 offset = along(capsule, share).minus(centre);
            return new Vec3(
                            Math.max(0, offset.flat().length() - radius),
                            0,
                            Math.max(0, Math.abs(offset.z()) - halfHeight))
                    .length();
        };
        return gap.applyAsDouble(least(gap)) <= capsule.radius();
    }

    /** The least turn, seen from above, from a heading to any part of the capsule. */
    static double angleTo(HurtCapsule capsule, Vec3 origin, double heading) {
        Vec3 from = capsule.from().minus(origin).flat();
        Vec3 to = capsule.to().minus(origin).flat();
        if (new HurtCapsule("", from, to, capsule.radius(), "").distanceTo(Vec3.ZERO) <= 0) {
            return 0;
        }
        double fromTurn = Angles.wrap(from.yaw() - heading);
        double toTurn = Angles.wrap(to.yaw() - heading);
        boolean straddlesHeading = fromTurn * toTurn < 0 && Math.abs(fromTurn - toTurn) < 180;
        return straddlesHeading
                ? 0
                : Math.max(
                        0,
                        Math.min(
                                Math.abs(fromTurn) - halfWidth(capsule.radius(), from),
                                Math.abs(toTurn) - halfWidth(capsule.radius(), to)));
    }

    private static double halfWidth(double radius, Vec3 centre) {
        return Angles.atan2(radius, Math.sqrt(Math.max(0, centre.dot(centre) - radius * radius)));
    }

    private static Vec3 along(HurtCapsule capsule, double share) {
        return capsule.from().lerp(capsule.to(), share);
    }

    /** Where a convex function is least between 0 and 1; the first such place if there are many. */
    private static double least(DoubleUnaryOperator function) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < NARROWINGS; i++) {
            double third = (high - low) / 3;
            if (function.applyAsDouble(low + third) <= function.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return (low + high) / 2;
    }
}
