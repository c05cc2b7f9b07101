package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Candidate;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the cover slots near a pawn, scores them, and says of each why it lost. */
final class SlotSearch {
    static final Setting MAX_ANGLE = DEGREES.setting(
            "cover.searchAngle", 50, "How far a slot, or its wall's facing, may be from the search's direction.");
    static final Setting MAX_RISE =
            CENTIMETRES.setting("cover.searchHeight", 70, "How far above or below the pawn's feet a slot may be.");

    /** Slots this much farther than the reach are listed too, since a near miss is what a person looks for. */
    private static final double GATHER = 1.5;
    /** Keeps an entry point inside its own slot's share of the link. */
    private static final double SHARE = 0.49;

    private enum Fault {
        NONE,
        BEHIND,
        FACING,
        HEIGHT,
        ANGLE,
        DISTANCE
    }

    /** A slot, entered at the point of its share of the link that the search's direction comes nearest to. */
    private record Entry(
            CoverPosition position, double distance, double angle, double wallAngle, double rise, Fault fault) {}

    private final Step step;
    private final Vec3 feet;
    private final Vec3 direction;
    private final double reach;
    private final List<Entry> entries = new ArrayList<>();

    SlotSearch(Step step, Vec3 origin, Vec3 direction, double reach) {
        this.step = step;
        this.feet = origin.raised(-step.state.halfHeight);
        this.direction = direction;
        this.reach = Math.max(reach, step.setup.radius());
        for (CoverLink link : step.around.cover().standing()) {
            if (Math.abs(link.distanceFromWall(feet) - link.wallOffset()) <= this.reach * GATHER) {
                gather(link);
            }
        }
    }

    double reach() {
        return reach;
    }

    boolean hasAnyInReach() {
        return entries.stream().anyMatch(entry -> entry.fault() == Fault.NONE);
    }

    /** Whether a slot lay where the player pointed, so that they probably wanted it. */
    boolean sawNearMiss() {
        return entries.stream().anyMatch(entry -> entry.fault() == Fault.NONE || entry.fault() == Fault.DISTANCE);
    }

    private void gather(CoverLink link) {
        double closing = -direction.dot(link.normal());
        double toSlots = Math.max(0, link.distanceFromWall(feet) - link.wallOffset());
        double aimedAt = link.along(closing > 0 ? feet.plus(direction, toSlots / closing) : feet);
        double spacing = link.spacing();
        for (int slot = 0; slot < link.slots().size(); slot++) {
            double along = Numbers.clamp(aimedAt, (slot - SHARE) * spacing, (slot + SHARE) * spacing);
            CoverPosition position = link.positionAt(along);
            if (position.location().distance(feet) <= reach * GATHER) {
                entries.add(entry(link, position));
            }
        }
    }

    private Entry entry(CoverLink link, CoverPosition position) {
        Vec3 way = position.location().minus(feet).flat();
        // A slot underfoot has no direction.
        double angle = way.length() <= step.setup.radius() ? 0 : angleTo(way);
        double wallAngle = angleTo(position.towardWall());
        double rise = position.location().z() - feet.z();
        Fault fault = Fault.NONE;
        if (link.distanceFromWall(feet) < 0) {
            fault = Fault.BEHIND;
        } else if (wallAngle > step.get(MAX_ANGLE)) {
            fault = Fault.FACING;
        } else if (Math.abs(rise) > step.get(MAX_RISE)) {
            fault = Fault.HEIGHT;
        } else if (angle > step.get(MAX_ANGLE)) {
            fault = Fault.ANGLE;
        } else if (way.length() > reach) {
            fault = Fault.DISTANCE;
        }
        return new Entry(position, way.length(), angle, wallAngle, rise, fault);
    }

    private double angleTo(Vec3 way) {
        return Math.abs(Angles.atan2(way.dot(direction.right()), way.dot(direction)));
    }

    /** From 0 to 1: half for being near, and half for being where the player points. */
    private double score(Entry entry) {
        return 1 - (entry.distance() / reach + entry.angle() / Math.max(1, step.get(MAX_ANGLE))) / 2;
    }

    /** The best slot that the pawn can get to, or null after a failed condition. */
    @Nullable
    CoverPosition best(Evidence evidence) {
        entries.sort(Comparator.comparing((Entry entry) -> entry.fault() != Fault.NONE)
                .thenComparing(entry -> entry.fault() != Fault.DISTANCE)
                .thenComparingDouble(entry -> -score(entry)));
        CoverPosition best = null;
        String firstLoss = null;
        for (Entry entry : entries) {
            String name = step.around.cover().slotOf(entry.position()).name();
            boolean eligible = entry.fault() == Fault.NONE;
            String loss = !eligible ? describe(entry) : best != null ? "scored lower" : obstacle(entry.position());
            evidence.weighed(new Candidate(name, entry.position().location(), eligible ? score(entry) : null, loss));
            if (loss == null) {
                best = entry.position();
            } else if (firstLoss == null) {
                firstLoss = "slot " + name + " " + loss;
            }
        }
        String why = sawNearMiss() ? "no slot will do: " + firstLoss : "there is no cover that way";
        evidence.holds("a slot is in reach and free", best != null, why);
        return best;
    }

    private String describe(Entry entry) {
        return switch (entry.fault()) {
            case BEHIND -> "is on the other side of its wall";
            case FACING -> past("faces", entry.wallAngle(), "° away", step.get(MAX_ANGLE));
            case HEIGHT ->
                past("is", Math.abs(entry.rise()), entry.rise() > 0 ? " cm above" : " cm below", step.get(MAX_RISE));
            case ANGLE -> past("is", entry.angle(), "° to the side", step.get(MAX_ANGLE));
            case DISTANCE, NONE -> past("is", entry.distance(), " cm away", reach);
        };
    }

    private static String past(String verb, double value, String what, double limit) {
        return verb + " " + Math.round(Math.ceil(value)) + what + ", and the limit is " + Math.round(limit);
    }

    private @Nullable String obstacle(CoverPosition position) {
        String claimant = step.around.claimant(position.link(), position.nearestSlot());
        if (claimant != null) {
            return "is claimed by " + claimant;
        }
        // The capsule without the part that steps over things.
        double lift = step.get(Locomotion.STEP_HEIGHT) / 2;
        double radius = step.setup.radius();
        double halfHeight = Math.max(radius, step.state.halfHeight - lift);
        double centreHeight = 2 * lift + halfHeight;
        Vec3 end = feet.plus(InCover.offset(step, position, feet))
                .withZ(position.location().z());
        Hit hit = step.tracer()
                .single(
                        "cover.path",
                        // Slimmer than the pawn, which slides past what it only brushes.
                        Shape.capsule(radius / 2, halfHeight),
                        feet.raised(centreHeight),
                        end.raised(centreHeight),
                        LEVEL | ACTORS);
        return hit == null ? null : "is blocked by " + Evidence.nameOf(hit);
    }
}
