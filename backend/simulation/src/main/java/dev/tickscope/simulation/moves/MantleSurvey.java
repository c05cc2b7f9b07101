package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SPEED;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverSlot.MantleTarget;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PropKind;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Measures a mantle: the far face, the way over it, and the landing. Points are of the pawn's feet. */
final class MantleSurvey {
    static final Setting MIN_DEPTH =
            CENTIMETRES.setting("mantle.minDepth", 16, "Thinner cover has no top to vault on.");
    static final Setting MAX_DEPTH = CENTIMETRES.setting("mantle.maxDepth", 300, "Deeper cover is too far to jump.");
    static final Setting FALL_SPEED = SPEED.setting("mantle.fallSpeed", 150, "Forward, during the fall.");
    static final Setting LANDING_SWEEP =
            CENTIMETRES.setting("mantle.landingSweep", 100, "How far down to look for pawns and props in the way.");
    static final Setting MAX_DROP =
            CENTIMETRES.setting("mantle.maxDrop", 600, "How much farther down the floor beyond the cover may be.");

    static final Setting MAX_LIFT = CENTIMETRES.setting(
            "mantle.maxLift",
            20,
            "How much higher a mantle may go to clear an uneven top. Too high, and it clears rails.");

    private static final int MAX_LIFTS = 2;
    /** A contact whose normal has more Z than this is under the capsule, and not before it. */
    private static final double UNDERFOOT = 0.4;

    /** Kept between the capsule and what it passes over or lands beside. */
    private static final double GAP = 2;

    private static final MantleTarget TYPICAL_COVER = new MantleTarget(60, 96);

    private final Step step;
    private final CoverLink link;
    private final Evidence evidence;
    private final Vec3 start;
    private final Vec3 ahead;
    private final double halved;
    private final Shape halvedCapsule;
    private final Set<String> looseProps = new LinkedHashSet<>();

    MantleSurvey(Step step, CoverLink link, Evidence evidence) {
        this.step = step;
        this.link = link;
        this.evidence = evidence;
        this.start = step.state.feet();
        this.ahead = link.normal().times(-1);
        this.halved = halvedHeight(step.setup);
        this.halvedCapsule = Shape.capsule(step.setup.radius(), halved);
    }

    static double halvedHeight(PawnSetup setup) {
        return Math.max(setup.radius(), setup.halfHeight() / 2);
    }

    static double fallTime(Step step, double height) {
        return Math.sqrt(2 * Math.max(0, height) / Math.max(1, step.get(Locomotion.GRAVITY)));
    }

    /** For a forced mantle: over the slot's cover, or else over cover of a usual size straight ahead. */
    static Mantle.Plan guess(Step step) {
        CoverPosition cover = step.state.cover;
        MantleTarget known =
                cover == null ? null : step.around.cover().slotOf(cover).mantleTarget();
        MantleTarget target = known == null ? TYPICAL_COVER : known;
        Vec3 ahead = cover == null ? Vec3.ofYaw(step.state.yaw) : cover.towardWall();
        Vec3 start = step.state.feet();
        Vec3 end = start.plus(ahead, step.setup.radius() + GAP + target.depth() + pastFarFace(step))
                .raised(target.height() + GAP);
        return new Mantle.Plan(
                start, end, end.plus(ahead, carry(step, end, start)).withZ(start.z()), List.of());
    }

    /** Far enough that even a box round the capsule, turned any way, clears the face. */
    private static double pastFarFace(Step step) {
        return step.setup.radius() * Math.sqrt(2) + 1;
    }

    private static double carry(Step step, Vec3 end, Vec3 start) {
        return step.get(FALL_SPEED) * fallTime(step, end.z() - start.z());
    }

    Optional<Mantle.Plan> plan(MantleTarget target) {
        double floor = link.positionAt(link.along(start)).location().z();
        Vec3 estimate = start.plus(ahead, link.distanceFromWall(start) + target.depth() + pastFarFace(step))
                .withZ(floor + target.height() + GAP);
        Vec3 measured = isEndFree(estimate) ? measuredEnd(estimate, floor + target.height() / 2) : null;
        Vec3 end = measured == null ? null : clearedEnd(measured);
        Vec3 landing = end == null ? null : landing(end);
        if (end == null || landing == null) {
            Vec3 last = measured == null ? estimate : measured;
            evidence.show(new Figure.Path("mantle path", List.of(start, start.withZ(last.z()), last)));
            return Optional.empty();
        }
        Mantle.Plan plan = new Mantle.Plan(start, end, landing, List.copyOf(looseProps));
        Mantle.figures(plan, step.setup, step.tuning).forEach(evidence::show);
        return Optional.of(plan);
    }

    private boolean isEndFree(Vec3 end) {
        List<Hit> hits = step.tracer().overlaps("mantle.end", halvedCapsule, end.raised(halved), LEVEL | ACTORS);
        return evidence.clear("the end point", firstBlocker(hits));
    }

    private @Nullable Vec3 measuredEnd(Vec3 estimate, double traceHeight) {
        Vec3 from = estimate.withZ(traceHeight);
        Hit first = firstFixed(from, start.withZ(traceHeight));
        // The first trace meets a slanted face aslant; the second, square on, finds its nearest point.
        Hit face = first == null || first.startedInside()
                ? null
                : firstFixed(from, from.plus(first.normal().flat().unit(), -from.distance(first.location()) - GAP));
        if (!evidence.holds("the cover has a far face", face != null, "a trace back from the end found no far face")
                || first == null
                || face == null) {
            return null;
        }
        // Rounded, so that cover of exactly the limit is not refused for the last bit.
        double depth = Math.rint(-link.distanceFromWall(first.location()) * 1000) / 1000;
        boolean fits = evidence.atLeast("cover depth", depth, step.get(MIN_DEPTH), "cm")
                && evidence.atMost("cover depth", depth, step.get(MAX_DEPTH), "cm");
        return fits
                ? face.location()
                        .plus(face.normal().flat().unit(), pastFarFace(step))
                        .withZ(estimate.z())
                : null;
    }

    /** The end, raised if the cover's top is uneven, or null when something stands in the way over. */
    private @Nullable Vec3 clearedEnd(Vec3 measured) {
        Vec3 end = measured;
        Hit blocker = blockerOnTheWayTo(end);
        for (int lift = 0;
                lift < MAX_LIFTS
                        && blocker != null
                        && blocker.isLevel()
                        && blocker.normal().z() > UNDERFOOT;
                lift++) {
            end = end.raised(step.get(MAX_LIFT) / MAX_LIFTS);
            blocker = blockerOnTheWayTo(end);
        }
        return evidence.clear("the way over the cover", blocker) ? end : null;
    }

    private @Nullable Hit blockerOnTheWayTo(Vec3 end) {
        Vec3 top = start.withZ(end.z()).raised(halved);
        return firstBlocker(step.tracer().multi("mantle.path", halvedCapsule, top, end.raised(halved), LEVEL | ACTORS));
    }

    private @Nullable Vec3 landing(Vec3 end) {
        double radius = step.setup.radius();
        Vec3 quarter = new Vec3(radius, radius, step.setup.halfHeight()).times(0.25);
        Shape probe = Shape.box(quarter);
        Vec3 from = end.raised(halved);
        Vec3 forward = end.minus(start).flat().unit();
        // The real capsule is wider than the probe, and a wall stops it that much sooner.
        Vec3 carried = sweepForActors(probe, from, forward, carry(step, end, start), radius - quarter.x() + GAP);
        Vec3 lowered = carried == null
                ? null
                : sweepForActors(probe, carried, Vec3.UP.times(-1), step.get(LANDING_SWEEP), GAP);
        if (lowered == null) {
            return null;
        }
        Hit floor = step.tracer().single("mantle.floor", probe, lowered, lowered.raised(-step.get(MAX_DROP)), LEVEL);
        String noFloor = "there is no floor within " + Numbers.text(step.get(MAX_DROP)) + " cm below the landing";
        if (!evidence.holds("there is a floor to land on", floor != null, noFloor) || floor == null) {
            return null;
        }
        Vec3 landingPoint = floor.location().raised(2 * quarter.z());
        // That point is three quarters of the half height above the floor, so the whole capsule stands beneath it.
        Vec3 feet = landingPoint.raised(-3 * quarter.z());
        double slopeLift = radius * (1 / Math.max(0.5, floor.normal().z()) - 1);
        Vec3 centre = feet.raised(step.setup.halfHeight() + slopeLift + GAP / 2);
        List<Hit> inside = step.tracer()
                .overlaps("mantle.fit", Shape.capsule(radius, step.setup.halfHeight()), centre, LEVEL | ACTORS);
        return evidence.clear("the room to stand", firstBlocker(inside)) ? feet : null;
    }

    /** Where the sweep ends, which the level may shorten; null when an actor is in the way. */
    private @Nullable Vec3 sweepForActors(Shape probe, Vec3 from, Vec3 direction, double distance, double margin) {
        Hit blocker = firstBlocker(
                step.tracer().multi("mantle.landing", probe, from, from.plus(direction, distance), LEVEL | ACTORS));
        boolean byLevel = blocker != null && blocker.isLevel();
        if (!evidence.clear(
                direction.z() < 0 ? "the drop to the landing" : "the way to the landing", byLevel ? null : blocker)) {
            return null;
        }
        return from.plus(direction, blocker == null ? distance : Math.max(0, blocker.time() * distance - margin));
    }

    /** The first hit that is no loose prop. The loose props before it will be shoved aside. */
    private @Nullable Hit firstBlocker(List<Hit> hits) {
        for (Hit hit : hits) {
            if (step.around.propKind(hit.actor()) != PropKind.LOOSE) {
                return hit;
            }
            looseProps.add(hit.actor());
        }
        return null;
    }

    private @Nullable Hit firstFixed(Vec3 from, Vec3 to) {
        for (Hit hit : step.tracer().multi("mantle.farFace", Shape.LINE, from, to, LEVEL | ACTORS)) {
            boolean isCover =
                    hit.isLevel() || (step.around.propKind(hit.actor()) == PropKind.FIXED && !hit.startedInside());
            if (isCover) {
                return hit;
            }
        }
        return null;
    }
}
