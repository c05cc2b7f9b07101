package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.Tolerance;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Keeps a line from slipping between boxes that are flush. Such a line only grazes each of them, just
 * as one does that runs along a floor. They differ in that the one along the floor is free when nudged
 * to some side, and the one in the seam is blocked on every side.
 */
final class Seams {
    private static final double NUDGE = 30 * Tolerance.TOUCH;

    /** Two hits closer than this along the line differ only by the nudge. */
    private static final double SAME_PLACE = 10 * NUDGE;

    /** One into each corner that upright walls and a floor or ceiling can make, and along no likely face. */
    private static final List<Vec3> NUDGES = List.of(
                    new Vec3(0.79, 0.33, 0.52),
                    new Vec3(-0.33, 0.79, 0.52),
                    new Vec3(-0.79, -0.33, 0.52),
                    new Vec3(0.33, -0.79, 0.52),
                    new Vec3(0.79, 0.33, -0.52),
                    new Vec3(-0.33, 0.79, -0.52),
                    new Vec3(-0.79, -0.33, -0.52),
                    new Vec3(0.33, -0.79, -0.52))
            .stream()
            .map(direction -> direction.times(NUDGE))
            .toList();

    private Seams() {}

    /**
     * The contacts of a line that grazed a box: those that it found, unless every nudge finds more.
     *
     * @param searchFrom makes the same move from another start
     */
    static List<Contact> close(Check check, List<Contact> found, Function<Vec3, List<Contact>> searchFrom) {
        Vec3 move = check.end().minus(check.start());
        List<Contact> freest = List.of();
        for (Vec3 nudge : NUDGES) {
            List<Contact> nudged = withoutNudge(searchFrom.apply(check.start().plus(nudge)), nudge, move);
            if (!isMoreBlocked(nudged, found, move)) {
                return found;
            }
            if (freest.isEmpty() || isMoreBlocked(freest, nudged, move)) {
                freest = nudged;
            }
        }
        return freest;
    }

    private static boolean isMoreBlocked(List<Contact> one, List<Contact> other, Vec3 move) {
        if (one.isEmpty() || other.isEmpty()) {
            return !one.isEmpty();
        }
        double earlier = freeDistance(other.get(0), move) - freeDistance(one.get(0), move);
        return Math.abs(earlier) > SAME_PLACE ? earlier > 0 : one.size() > other.size();
    }

    private static double freeDistance(Contact contact, Vec3 move) {
        return contact.depth() > 0 ? -1 : contact.time() * move.length();
    }

    /** Moves each contact to where the true line meets the same face. */
    private static List<Contact> withoutNudge(List<Contact> contacts, Vec3 nudge, Vec3 move) {
        List<Contact> moved = new ArrayList<>();
        for (Contact contact : contacts) {
            double closing = -contact.normal().dot(move);
            boolean runsIn = contact.depth() == 0 && closing > 0;
            double time = contact.time() - (runsIn ? contact.normal().dot(nudge) / closing : 0);
            moved.add(contact.at(Math.min(Math.max(time, 0), 1)));
        }
        moved.sort((one, other) -> Double.compare(one.rank(), other.rank()));
        return moved;
    }
}
