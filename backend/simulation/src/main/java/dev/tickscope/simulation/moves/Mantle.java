package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.cover.CoverSlot;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import java.util.Optional;

/** The vault over mid cover. {@link MantleSurvey} measures the way. */
public final class Mantle extends JumpFallLand<Mantle.Plan> {
    public static final String NAME = "Mantle";

    static final Setting STICK_FORWARD =
            FRACTION.setting("mantle.stickForward", 0.6, "How far toward the cover the stick must be.");
    static final Setting PAST_END =
            CENTIMETRES.setting("mantle.pastEnd", 10, "How far past a link's last slot a pawn still counts as on it.");
    static final Setting JUMP_TIME = SECONDS.setting("mantle.jumpTime", 0.55, "How long getting up and across takes.");
    static final Setting MIN_PROGRESS = FRACTION.setting(
            "mantle.minProgress", 0.8, "A jump that covered less of its distance is placed at the end point.");
    static final Setting END_RESERVE =
            FACTOR.setting("mantle.endReserve", 1.35, "The radius that is reserved at the end point, in pawn radii.");
    static final Setting LANDING_RESERVE = FACTOR.setting(
            "mantle.landingReserve", 1.15, "The radius that is reserved at the landing point, in pawn radii.");

    /**
     * All three points are of the pawn's feet.
     *
     * @param end where the jump ends, in the air past the cover
     * @param looseProps those that are in the way
     */
    public record Plan(Vec3 start, Vec3 end, Vec3 landing, List<String> looseProps) {
        Vec3 across() {
            return end.minus(start).flat();
        }
    }

    Mantle() {
        super(NAME, Plan.class);
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        CoverPosition cover = Conditions.inCover(step, evidence);
        if (cover == null) {
            return Optional.empty();
        }
        CoverLink link = step.around.cover().linkOf(cover);
        Vec3 centre = step.state.position;
        double along = link.along(centre);
        double pastEnd = Math.max(0, Math.max(-along, along - link.length()));
        CoverSlot slot = step.around.cover().slotOf(link.positionAt(along));
        CoverSlot.MantleTarget target = slot.mantleTarget();

        boolean passed = evidence.is("cover type", link.type().word, CoverType.MID.word)
                && evidence.atLeast(
                        "stick toward the cover", step.stick().dot(cover.towardWall()), step.get(STICK_FORWARD), "")
                && evidence.atMost("distance past the link's slots", pastEnd, step.get(PAST_END), "cm")
                && Conditions.nearlyArrived(step, cover, evidence)
                && evidence.holds(
                        "the slot has a mantle target",
                        target != null,
                        "slot " + slot.name()
                                + " has no mantle target: no far side was found there, or the top is too low or too high");
        return passed && target != null ? new MantleSurvey(step, link, evidence).plan(target) : Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        return MantleSurvey.guess(step);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        super.start(step, previous, forced);
        step.state.resize(MantleSurvey.halvedHeight(step.setup));
        Plan plan = plan(step.state);
        double lane = step.setup.radius() * step.get(END_RESERVE);
        for (String prop : plan.looseProps()) {
            step.effects.add(
                    new Effect.Shove(prop, plan.landing(), plan.across().unit(), lane));
        }
    }

    @Override
    int jumpSteps(Tuning tuning) {
        return tuning.steps(JUMP_TIME);
    }

    @Override
    void steerJump(Step step) {
        Plan plan = plan(step.state);
        step.wantedYaw = plan.across().yaw();
        Vec3 reach = new Vec3(
                plan.across().length(), 0, plan.end().z() - plan.start().z());
        RootMotion.drive(step, Clip.MANTLE_JUMP, step.wantedYaw, reach, false);
    }

    @Override
    int beginFall(Step step) {
        PawnState state = step.state;
        Plan plan = plan(state);
        double covered = state.feet().minus(plan.start()).dot(plan.across().unit());
        Vec3 endCentre = plan.end().raised(state.halfHeight);
        if (covered < step.get(MIN_PROGRESS) * plan.across().length()
                && step.tracer()
                        .overlaps("mantle.place", step.capsule(), endCentre, LEVEL | ACTORS)
                        .isEmpty()) {
            state.position = endCentre;
        }
        double seconds = Math.max(
                step.tuning.seconds(1),
                MantleSurvey.fallTime(step, state.feet().z() - plan.landing().z()));
        state.velocity = plan.landing()
                .minus(state.position)
                .flat()
                .times(1 / seconds)
                .atMost(step.get(MantleSurvey.FALL_SPEED));
        return step.tuning.steps(seconds);
    }

    @Override
    boolean claimsToOverride(String move) {
        return RunToCover.isNamed(move);
    }

    @Override
    public List<Figure> figures(PawnState state, PawnSetup setup, Tuning tuning) {
        return figures(plan(state), setup, tuning);
    }

    static List<Figure> figures(Plan plan, PawnSetup setup, Tuning tuning) {
        double height = setup.halfHeight();
        Vec3 endCentre = plan.end().raised(MantleSurvey.halvedHeight(setup));
        return List.of(
                new Figure.Path(
                        "mantle path",
                        List.of(plan.start(), plan.start().withZ(plan.end().z()), plan.end(), plan.landing())),
                Figure.Cylinder.reserved("end", endCentre, setup.radius() * tuning.get(END_RESERVE), height),
                Figure.Cylinder.reserved(
                        "landing",
                        plan.landing().raised(height),
                        setup.radius() * tuning.get(LANDING_RESERVE),
                        height));
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        Clip clip = switch (state.phase) {
            case NONE, JUMP -> Clip.MANTLE_JUMP;
            case FALL -> Clip.MANTLE_FALL;
            case LAND -> Clip.MANTLE_LAND;
        };
        return new Playing(clip, progress(state, 0));
    }
}
