package dev.tickscope.simulation.control;

import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.Evade;
import dev.tickscope.simulation.moves.FindCover;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.Pickup;
import dev.tickscope.simulation.moves.PushObject;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Tap;
import java.util.List;
import java.util.Locale;

/** Turns a command's buttons and taps into requests for special moves. */
final class Buttons {
    private static final List<Button> ALL = List.of(Button.values());

    private Buttons() {}

    static void handle(Step step, MoveMachine machine) {
        String requested = step.command.request();
        if (requested != null) {
            machine.request(MoveRequest.of(requested), "the controlling peer asked for it");
        }
        ActionButton.handle(step, machine, getsThrough(step, machine, Button.ACTION));
        use(step, machine);
        Tap tap = step.command.doubleTap();
        if (tap != null && !machine.usesUp(tap)) {
            doubleTap(step, machine, tap);
        }
    }

    static void filter(Step step, MoveMachine machine) {
        int filtered = step.command.buttons();
        step.state.rawButtons = filtered;
        for (Button button : ALL) {
            if (button.isIn(filtered) && machine.swallows(button)) {
                filtered &= ~button.bit;
            }
        }
        step.state.filteredButtons = filtered;
    }

    /** Whether the button was pressed and no move swallowed it. A swallowed press is a decision, or it would vanish. */
    private static boolean getsThrough(Step step, MoveMachine machine, Button button) {
        if (!step.wasPressed(button) || !machine.swallows(button)) {
            return step.wasPressed(button);
        }
        String word = button.name().toLowerCase(Locale.ROOT);
        Evidence evidence = step.decide("ButtonPress");
        evidence.holds(
                "running move lets " + word + " through",
                false,
                step.state.move() + " swallowed the " + word + " button");
        evidence.conclude(Outcome.IGNORED, evidence.objection());
        return false;
    }

    private static void use(Step step, MoveMachine machine) {
        MoveRequest push = MoveRequest.of(PushObject.NAME);
        if (getsThrough(step, machine, Button.USE)) {
            boolean pickedUp = Pickup.isMeant(step)
                    && machine.request(MoveRequest.of(Pickup.NAME), "use was pressed")
                            .tookEffect();
            if (!pickedUp) {
                machine.request(push, "use was pressed");
            }
        } else if (step.isDown(Button.USE)
                && ActionButton.isFree(step)
                && step.setup.pawnClass().moves().contains(PushObject.NAME)
                && PushObject.hasPropAhead(step)) {
            machine.request(push, "use was held against a prop");
        }
    }

    private static void doubleTap(Step step, MoveMachine machine, Tap tap) {
        double yaw = step.command.yaw() + tap.yawFromView;
        String trigger = tap.name().toLowerCase(Locale.ROOT) + " was double-tapped";
        if (step.state.cover != null || !FindCover.toward(step, machine, Vec3.ofYaw(yaw), trigger)) {
            machine.request(Evade.toward(yaw), trigger);
        }
    }
}
