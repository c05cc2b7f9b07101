package dev.tickscope.simulation.control;

import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.Reload;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;

/** Fires the gun while the button is held and nothing forbids it. The server decides what a shot does. */
public final class Trigger {
    public static final String DECISION = "Fire";

    private Trigger() {}

    static void update(Step step, MoveMachine machine) {
        PawnState state = step.state;
        if (!step.isDown(Button.FIRE)) {
            return;
        }
        // It is asked on every step, but only a press is worth a decision.
        Evidence evidence = step.wasPressed(Button.FIRE) ? step.decide(DECISION) : Evidence.unwatched();
        if (canFire(step, evidence)) {
            evidence.conclude(Outcome.STARTED, "fire was pressed");
            state.ammo = state.ammo.fired(step.tuning.steps(step.setup.weapon().interval()));
            step.effects.add(new Effect.Fire());
            return;
        }
        if (!step.wasPressed(Button.FIRE)) {
            return;
        }
        evidence.conclude(Outcome.REFUSED, evidence.objection());
        if (state.ammo.rounds() == 0 && state.isIdle()) {
            machine.request(MoveRequest.of(Reload.NAME), "fire was pressed with an empty magazine");
        }
    }

    private static boolean canFire(Step step, Evidence evidence) {
        PawnState state = step.state;
        return evidence.holds(
                        "fire button, filtered",
                        Button.FIRE.isIn(state.filteredButtons),
                        state.move() + " swallowed the fire button")
                && evidence.holds(
                        "not hiding",
                        state.cover == null || state.coverAction != CoverAction.NONE,
                        "the pawn hides in cover; it must aim, to lean or pop up")
                && evidence.atLeast("rounds in the magazine", state.ammo.rounds(), 1, "")
                && evidence.atMost("time to the next shot", step.tuning.seconds(state.ammo.cooldownSteps()), 0, "s");
    }
}
