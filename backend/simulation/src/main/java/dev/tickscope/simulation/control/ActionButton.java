package dev.tickscope.simulation.control;

import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.moves.CoverSlip;
import dev.tickscope.simulation.moves.Evade;
import dev.tickscope.simulation.moves.FindCover;
import dev.tickscope.simulation.moves.Mantle;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.RoadieRun;
import dev.tickscope.simulation.pawn.ActionPress;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;

/** The one button that takes cover, slips, mantles, runs and evades. */
final class ActionButton {
    private static final String PRESSED = "action was pressed";

    private ActionButton() {}

    static void handle(Step step, MoveMachine machine, boolean pressed) {
        if (pressed) {
            press(step, machine);
        }
        if (step.wasReleased(Button.ACTION)) {
            release(step, machine);
        } else if (step.isDown(Button.ACTION)) {
            hold(step, machine);
        }
    }

    /** Walking, with no move and no cover. */
    static boolean isFree(Step step) {
        return step.state.isIdle() && step.state.cover == null && step.state.physics == Physics.WALKING;
    }

    private static void press(Step step, MoveMachine machine) {
        CoverPosition cover = step.state.cover;
        if (cover == null) {
            boolean tookCover = FindCover.toward(step, machine, step.stick(), PRESSED);
            step.state.actionPress = tookCover ? ActionPress.SPENT : ActionPress.TIMING;
        } else if (!CoverSlip.isMeant(step, cover)
                || machine.request(MoveRequest.of(CoverSlip.NAME), PRESSED) == Outcome.REFUSED) {
            machine.request(MoveRequest.of(Mantle.NAME), PRESSED);
        }
    }

    /** Asks once when the timer runs out, so that a refusal says why, and once more when the obstacle has gone. */
    private static void hold(Step step, MoveMachine machine) {
        PawnState state = step.state;
        boolean couldRun = RoadieRun.isStickForward(step) && isFree(step) && !step.command.runLeftOut();
        boolean due = state.actionPress == ActionPress.TIMING
                ? step.tuning.seconds(state.actionHeldSteps) >= step.get(RoadieRun.HOLD_TIME)
                : state.actionPress == ActionPress.WAITING && couldRun;
        if (due) {
            Outcome outcome = machine.request(MoveRequest.of(RoadieRun.NAME), "action was held");
            state.actionPress = outcome == Outcome.REFUSED && !couldRun ? ActionPress.WAITING : ActionPress.RAN;
        }
    }

    private static void release(Step step, MoveMachine machine) {
        ActionPress press = step.state.actionPress;
        step.state.actionPress = ActionPress.SPENT;
        if (step.state.isDoing(RoadieRun.NAME)) {
            machine.end("action was released");
        } else if (press != ActionPress.SPENT && !(press == ActionPress.WAITING && step.command.runLeftOut())) {
            machine.request(MoveRequest.of(Evade.NAME), "action was released");
        }
    }
}
