package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverSurvey;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The dash round the corner at a link's end. */
public final class CoverSlip extends SpecialMove<CoverSlip.Plan> {
    public static final String NAME = "CoverSlip";

    static final Setting STICK = FRACTION.setting(
            "coverSlip.stick",
            0.35,
            "How far forward, and how far outward, the stick must be. Above 0.7 it cannot be both.");
    static final Setting SPEED_FACTOR = FACTOR.setting("coverSlip.speedFactor", 1.5, "Of ground speed.");
    static final Setting DISTANCE = CENTIMETRES.setting("coverSlip.distance", 180, "How far forward the dash goes.");
    static final Setting CLEARANCE =
            CENTIMETRES.setting("coverSlip.clearance", 6, "Between the pawn and the corner as it passes.");

    public record Plan(double yaw, boolean left, double sideways) {}

    CoverSlip() {
        super(NAME, Plan.class);
    }

    /** Whether the stick is far enough to a side to mean a slip, and not a mantle. */
    public static boolean isMeant(Step step, CoverPosition cover) {
        return Math.abs(step.stick().dot(cover.tangent())) >= step.get(STICK);
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        CoverPosition cover = Conditions.inCover(step, evidence);
        if (cover == null) {
            return Optional.empty();
        }
        Plan plan = forcedPlan(step, request);
        CoverLink link = step.around.cover().linkOf(cover);
        String end = plan.left() ? "left end" : "right end";
        boolean passed = evidence.atLeast(
                        "stick outward", Math.abs(step.stick().dot(cover.tangent())), step.get(STICK), "")
                && evidence.atLeast("stick toward the cover", step.stick().dot(cover.towardWall()), step.get(STICK), "")
                && evidence.atMost(
                        "distance to the " + end,
                        link.distanceToEnd(step.state.position, plan.left()),
                        step.get(InCover.END_REACH),
                        "cm")
                && Conditions.nearlyArrived(step, cover, evidence)
                && evidence.holds(
                        "the end is open", link.isOpen(plan.left()), "the " + end + " has no corner to go round")
                && evidence.clear("the way round the corner", blocker(step, plan, link, evidence));
        return passed ? Optional.of(plan) : Optional.empty();
    }

    private static @Nullable Hit blocker(Step step, Plan plan, CoverLink link, Evidence evidence) {
        Vec3 ahead = Vec3.ofYaw(plan.yaw());
        Vec3 start = step.state.position.raised(step.get(Locomotion.STEP_HEIGHT) / 2);
        Vec3 corner = start.plus(ahead.right(), plan.left() ? -plan.sideways() : plan.sideways());
        Vec3 past = corner.plus(ahead, link.wallOffset() + step.setup.radius());
        evidence.show(new Figure.Path("slip path", List.of(start, corner, past)));
        double radius = step.setup.radius();
        Shape aboveSteps =
                Shape.capsule(radius, Math.max(radius, step.state.halfHeight - step.get(Locomotion.STEP_HEIGHT) / 2));
        Hit beside = step.tracer().single("slip.side", aboveSteps, start, corner, LEVEL | ACTORS);
        return beside != null ? beside : step.tracer().single("slip.ahead", aboveSteps, corner, past, LEVEL | ACTORS);
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        CoverPosition cover = step.state.cover;
        double yaw = cover == null ? step.state.yaw : cover.towardWall().yaw();
        double outward = step.stick().dot(Vec3.ofYaw(yaw).right());
        boolean left = outward == 0 ? step.state.facingLeft : outward < 0;
        double toEnd = cover == null ? 0 : step.around.cover().linkOf(cover).distanceToEnd(step.state.position, left);
        return new Plan(yaw, left, toEnd + step.get(CoverSurvey.END_INSET) + step.setup.radius() + step.get(CLEARANCE));
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        Plan plan = plan(step.state);
        step.state.facingLeft = plan.left();
        double speed = step.get(Locomotion.GROUND_SPEED) * SpeedFactor.of(step, this);
        playOnce(step, step.tuning.steps((plan.sideways() + step.get(DISTANCE)) / Math.max(1, speed)));
    }

    @Override
    void steer(Step step) {
        Plan plan = plan(step.state);
        step.wantedYaw = plan.yaw();
        RootMotion.drive(
                step, Clip.COVER_SLIP, plan.yaw(), new Vec3(step.get(DISTANCE), plan.sideways(), 0), plan.left());
    }

    @Override
    void animationEnded(Step step, MoveMachine machine) {
        RoadieRun.chainIfHeld(step, machine);
        super.animationEnded(step, machine);
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return tuning.get(SPEED_FACTOR);
    }

    @Override
    boolean claimsToOverride(String move) {
        return RunToCover.isNamed(move);
    }

    @Override
    boolean chainsInto(String move) {
        return move.equals(RoadieRun.NAME) || move.equals(Evade.NAME);
    }

    @Override
    public boolean hasRootMotion() {
        return true;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.COVER_SLIP, progress(state, 0));
    }
}
