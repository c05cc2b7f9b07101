package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** The roll. */
public final class Evade extends SpecialMove<Evade.Plan> {
    public static final String NAME = "Evade";

    static final Setting DISTANCE = CENTIMETRES.setting("evade.distance", 450, "How far the roll goes.");
    static final Setting DURATION = SECONDS.setting("evade.duration", 1, "How long the roll takes.");
    public static final Setting COOLDOWN = SECONDS.setting(
            "evade.cooldown", 0.65, "From the end of one roll to the next. At 0, rolling outruns walking.");

    static final Setting DAMAGE_SCALE =
            FACTOR.setting("evade.damageScale", 0.7, "Of the damage that a rolling pawn takes.");
    private static final int HAS_DIRECTION = 1 << 16;
    /** More than this share of the direction, and the roll would only hit the wall. */
    private static final double INTO_WALL = 0.5;

    public record Plan(double yaw) {}

    Evade() {
        super(NAME, Plan.class);
    }

    public static MoveRequest toward(double yaw) {
        return new MoveRequest(NAME, null, HAS_DIRECTION | Short.toUnsignedInt(Command.angleUnits(yaw)));
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        Plan plan = forcedPlan(step, request);
        CoverPosition cover = step.state.cover;
        boolean passed = Conditions.walking(step, evidence)
                && evidence.atMost("cooldown left", step.tuning.seconds(step.state.evadeCooldownSteps), 0, "s")
                && (cover == null
                        || evidence.atMost(
                                "direction into the cover",
                                Vec3.ofYaw(plan.yaw()).dot(cover.towardWall()),
                                INTO_WALL,
                                ""));
        return passed ? Optional.of(plan) : Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        if (request.flags() != 0) {
            return new Plan(Command.degrees((short) request.flags()));
        }
        return new Plan(step.stick().isZero() ? step.state.yaw : step.stick().yaw());
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
    }

    @Override
    void steer(Step step) {
        step.wantedYaw = plan(step.state).yaw();
        RootMotion.drive(step, Clip.EVADE, step.wantedYaw, new Vec3(step.get(DISTANCE), 0, 0), false);
    }

    @Override
    void end(Step step, MoveMachine machine, String next) {
        step.state.evadeCooldownSteps = step.tuning.steps(COOLDOWN);
    }

    @Override
    boolean chainsInto(String move) {
        return move.equals(RoadieRun.NAME);
    }

    @Override
    public double damageScale(Tuning tuning) {
        return tuning.get(DAMAGE_SCALE);
    }

    @Override
    public boolean hasRootMotion() {
        return true;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.EVADE, progress(state, 0));
    }
}
