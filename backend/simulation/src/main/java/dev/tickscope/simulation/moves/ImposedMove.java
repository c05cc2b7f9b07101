package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** A move that happens to a pawn. Only the server starts it, and no button gets the pawn out. */
abstract class ImposedMove extends SpecialMove<SpecialMove.NoPlan> {
    ImposedMove(String name) {
        super(name, NoPlan.class);
    }

    @Override
    Optional<NoPlan> check(Step step, MoveRequest request, Evidence evidence) {
        evidence.holds("forced by the server", false, name() + " starts only when the server forces it");
        return Optional.empty();
    }

    @Override
    NoPlan forcedPlan(Step step, MoveRequest request) {
        return new NoPlan();
    }

    @Override
    public boolean isImposed() {
        return true;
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
}
