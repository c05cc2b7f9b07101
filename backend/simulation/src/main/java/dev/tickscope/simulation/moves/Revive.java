package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** Helps a downed ally up. */
public final class Revive extends PairedMove {
    public static final String NAME = "Revive";
    static final Setting DURATION = SECONDS.setting("revive.duration", 0.8, "The ally is up when this has passed.");

    Revive() {
        super(NAME);
    }

    @Override
    boolean suits(Step step, Neighbour other, Evidence evidence) {
        return isOnSide(step, other, true, evidence) && isDown(other, evidence);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
    }

    @Override
    void animationEnded(Step step, MoveMachine machine) {
        Neighbour ally = partner(step, step.state.running);
        // A teleport or a push may have taken either away.
        if (ally != null && gap(step, ally) <= 2 * reach(step)) {
            step.effects.add(new Effect.Revive(ally.name()));
        }
        super.animationEnded(step, machine);
    }

    @Override
    boolean givesWayTo(String move) {
        return move.equals(Evade.NAME);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.PICKUP, progress(state, 0));
    }
}
