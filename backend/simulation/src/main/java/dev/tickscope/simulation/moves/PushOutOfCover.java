package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** Shoving off from the wall. The controller is walking again, so the stick steers. */
final class PushOutOfCover extends SpecialMove<SpecialMove.NoPlan> {
    static final String NAME = "PushOutOfCover";

    static final Setting DURATION = SECONDS.setting("pushOutOfCover.duration", 0.3, "How long shoving off takes.");
    static final Setting SPEED_FACTOR = FACTOR.setting("pushOutOfCover.speedFactor", 1, "Of ground speed.");

    PushOutOfCover() {
        super(NAME, NoPlan.class);
    }

    @Override
    Optional<NoPlan> check(Step step, MoveRequest request, Evidence evidence) {
        return Optional.ofNullable(Conditions.inCover(step, evidence)).map(cover -> new NoPlan());
    }

    @Override
    NoPlan forcedPlan(Step step, MoveRequest request) {
        return new NoPlan();
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return tuning.get(SPEED_FACTOR);
    }

    @Override
    boolean givesWayTo(String move) {
        return true;
    }

    @Override
    boolean allowsCoverSearch() {
        return true;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.PUSH_OUT_OF_COVER, progress(state, 0));
    }
}
