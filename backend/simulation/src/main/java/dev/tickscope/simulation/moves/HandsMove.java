package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** A timed move that leaves the legs free: the pawn walks on, or stays in its cover. Any other move cuts it short. */
abstract class HandsMove extends SpecialMove<SpecialMove.NoPlan> {
    private final Setting duration;

    HandsMove(String name, Setting duration) {
        super(name, NoPlan.class);
        this.duration = duration;
    }

    static boolean isRunningIn(PawnState state) {
        return MoveTable.STANDARD.runningIn(state) instanceof HandsMove;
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
    public double speedFactor(PawnState state, Tuning tuning) {
        return state.cover == null ? 1 : tuning.get(InCover.SPEED_FACTOR);
    }

    @Override
    boolean givesWayTo(String move) {
        return !(MoveTable.STANDARD.find(move) instanceof HandsMove);
    }

    @Override
    boolean allowsCoverSearch() {
        return true;
    }

    @Override
    boolean keepsCover() {
        return true;
    }
}
