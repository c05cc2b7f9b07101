package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** Spawning out of the ground. The pawn holds its place, takes no input and cannot be shot until it has risen. */
public final class Emerge extends SpecialMove<SpecialMove.NoPlan> {
    public static final String NAME = "Emerge";
    public static final String BURST_NAME = "EmergeBurst";

    static final Setting DURATION = SECONDS.setting("emerge.duration", 1.5, "How long climbing out takes.");
    static final Setting BURST_DURATION = SECONDS.setting("emerge.burstDuration", 0.7, "How long bursting out takes.");

    private final Setting duration;
    private final Clip clip;

    private Emerge(String name, Setting duration, Clip clip) {
        super(name, NoPlan.class);
        this.duration = duration;
        this.clip = clip;
    }

    static Emerge slowly() {
        return new Emerge(NAME, DURATION, Clip.EMERGE);
    }

    static Emerge bursting() {
        return new Emerge(BURST_NAME, BURST_DURATION, Clip.EMERGE_BURST);
    }

    @Override
    Optional<NoPlan> check(Step step, MoveRequest request, Evidence evidence) {
        return Conditions.walkingOutOfCover(step, evidence) ? Optional.of(new NoPlan()) : Optional.empty();
    }

    @Override
    NoPlan forcedPlan(Step step, MoveRequest request) {
        return new NoPlan();
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(duration));
    }

    @Override
    void steer(Step step) {
        step.drive = Vec3.ZERO;
        step.wantedYaw = step.state.yaw;
    }

    @Override
    boolean doubleTapped(Step step, MoveMachine machine, Tap tap) {
        return true;
    }

    @Override
    public boolean swallows(Button button) {
        return true;
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return 0;
    }

    @Override
    public boolean isReachable() {
        return false;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(clip, progress(state, 0));
    }
}
