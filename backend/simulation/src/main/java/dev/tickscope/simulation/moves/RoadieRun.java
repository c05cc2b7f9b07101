package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.ActionPress;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** The crouched sprint. */
public final class RoadieRun extends SpecialMove<RoadieRun.Plan> {
    public static final String NAME = "RoadieRun";

    /** For a run that another move chains into, which need not wait for the hold time. */
    private static final MoveRequest CHAINED = new MoveRequest(NAME, null, 1);

    public static final Setting HOLD_TIME = SECONDS.setting(
            "roadieRun.holdTime", 0.5, "How long action is held first. Too short, and a tap cannot evade.");
    static final Setting STICK_FORWARD =
            FRACTION.setting("roadieRun.stickForward", 0.5, "How far forward the stick must be to start.");
    static final Setting SPEED_FACTOR = FACTOR.setting("roadieRun.speedFactor", 1.6, "Of ground speed.");
    static final Setting STEERING =
            FRACTION.setting("roadieRun.steering", 0.5, "The share of the stick's sideways deflection that is left.");
    static final Setting BOOST =
            FACTOR.setting("roadieRun.boost", 0.5, "Added to the factor after a mantle or a pickup, and fading.");
    static final Setting BOOST_TIME = SECONDS.setting("roadieRun.boostTime", 1.5, "How long the boost takes to fade.");
    static final Setting ABORT_SPEED =
            FRACTION.setting("roadieRun.abortSpeed", 0.3, "Below this share of ground speed, the run is stalling.");
    static final Setting ABORT_TIME = SECONDS.setting(
            "roadieRun.abortTime", 0.3, "A longer stall ends the run. Too short, and it ends before it gets going.");
    static final Setting COVER_REACH =
            CENTIMETRES.setting("roadieRun.coverReach", 60, "Cover this near ahead turns it into a run to cover.");

    public record Plan(boolean boosted, int stalledSteps) {}

    RoadieRun() {
        super(NAME, Plan.class);
    }

    public static boolean isStickForward(Step step) {
        return step.command.stick().forward() >= step.get(STICK_FORWARD);
    }

    /** Queues a run behind a move that began with a press of action, if that is still held. Returns whether it did. */
    static boolean chainIfHeld(Step step, MoveMachine machine) {
        return step.isDown(Button.ACTION)
                && isStickForward(step)
                && step.state.physics == Physics.WALKING
                && step.setup.pawnClass().moves().contains(NAME)
                && machine.request(CHAINED, "action was held through " + step.state.move()) == Outcome.QUEUED;
    }

    @Override
    Optional<Plan> check(Step step, MoveRequest request, Evidence evidence) {
        double held = step.tuning.seconds(step.state.actionHeldSteps);
        boolean passed = Conditions.walkingOutOfCover(step, evidence)
                && evidence.holds("action is down", step.isDown(Button.ACTION), "action is not held")
                && (request.equals(CHAINED) || evidence.atLeast("action held", held, step.get(HOLD_TIME), "s"))
                && evidence.atLeast("stick forward", step.command.stick().forward(), step.get(STICK_FORWARD), "")
                && (!step.command.runLeftOut()
                        || evidence.holds(
                                "the move carries the run", false, "the client's move does not carry the run"));
        return passed ? Optional.of(forcedPlan(step, request)) : Optional.empty();
    }

    @Override
    Plan forcedPlan(Step step, MoveRequest request) {
        return new Plan(false, 0);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        step.state.plan = new Plan(previous.equals(Mantle.NAME) || previous.equals(Pickup.NAME), 0);
    }

    @Override
    void think(Step step, MoveMachine machine) {
        if (step.tuning.seconds(plan(step.state).stalledSteps()) > step.get(ABORT_TIME)) {
            machine.end("speed stayed below " + Numbers.text(stallSpeed(step)) + " cm/s for more than "
                    + Numbers.text(step.get(ABORT_TIME)) + " s");
        } else if (FindCover.ahead(step, machine, step.get(COVER_REACH))) {
            step.state.actionPress = ActionPress.SPENT;
        }
    }

    @Override
    void steer(Step step) {
        Stick stick = step.command.stick();
        Vec3 ahead = Vec3.ofYaw(step.command.yaw());
        Vec3 narrowed = ahead.times(stick.forward()).plus(ahead.right(), stick.right() * step.get(STEERING));
        step.steering = stick.forward() > 0 ? narrowed.unit().times(step.steering.length()) : Vec3.ZERO;
    }

    @Override
    void moved(Step step) {
        Plan plan = plan(step.state);
        boolean stalling = step.state.velocity.flat().length() < stallSpeed(step);
        step.state.plan = new Plan(plan.boosted(), stalling ? plan.stalledSteps() + 1 : 0);
        step.state.roadieRunSteps++;
    }

    private static double stallSpeed(Step step) {
        return step.get(ABORT_SPEED) * step.get(Locomotion.GROUND_SPEED);
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        double elapsed = tuning.seconds(state.moveSteps);
        boolean boosting = plan(state).boosted() && elapsed < tuning.get(BOOST_TIME);
        return tuning.get(SPEED_FACTOR) + (boosting ? tuning.get(BOOST) * (1 - elapsed / tuning.get(BOOST_TIME)) : 0);
    }

    @Override
    boolean givesWayTo(String move) {
        return move.equals(Evade.NAME) || RunToCover.isNamed(move);
    }

    @Override
    boolean allowsCoverSearch() {
        return true;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.ROADIE_RUN, 0);
    }
}
