package dev.tickscope.simulation.control;

import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.ChainsawAttack;
import dev.tickscope.simulation.moves.Evade;
import dev.tickscope.simulation.moves.FindCover;
import dev.tickscope.simulation.moves.Melee;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.PawnToPawn;
import dev.tickscope.simulation.moves.Pickup;
import dev.tickscope.simulation.moves.PushObject;
import dev.tickscope.simulation.moves.Reload;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.moves.ThrowGrenade;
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
            request(step, machine, requested);
        }
        ActionButton.handle(step, machine, getsThrough(step, machine, Button.ACTION));
        use(step, machine);
        fight(step, machine);
        Tap tap = step.command.doubleTap();
        if (tap != null && !machine.usesUp(tap)) {
            doubleTap(step, machine, tap);
        }
    }

    private static void request(Step step, MoveMachine machine, String move) {
        SpecialMove<?> running = machine.running();
        if (running != null && running.isImposed()) {
            Evidence evidence = step.decide(move);
            evidence.holds("the player may leave the running move", false, "only the server ends " + running.name());
            evidence.conclude(Outcome.REFUSED, evidence.objection());
        } else {
            machine.request(PawnToPawn.request(step, move), "the controlling peer asked for it");
        }
    }

    private static void fight(Step step, MoveMachine machine) {
        requestOnPress(step, machine, Button.RELOAD, Reload.NAME);
        requestOnPress(step, machine, Button.GRENADE, ThrowGrenade.NAME);
        requestOnPress(step, machine, Button.MELEE, Melee.NAME);
        requestOnPress(step, machine, Button.CHAINSAW, ChainsawAttack.NAME);
        if (step.isDown(Button.CHAINSAW)
                && !step.wasPressed(Button.CHAINSAW)
                && ActionButton.isFree(step)
                && step.setup.pawnClass().moves().contains(ChainsawAttack.NAME)
                && PawnToPawn.fitting(step, ChainsawAttack.NAME).isPresent()) {
            machine.request(PawnToPawn.request(step, ChainsawAttack.NAME), "chainsaw was held against an enemy");
        }
    }

    private static void requestOnPress(Step step, MoveMachine machine, Button button, String move) {
        if (getsThrough(step, machine, button)) {
            machine.request(PawnToPawn.request(step, move), button.word + " was pressed");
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
        String word = button.word;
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
            boolean used = PawnToPawn.use(step, machine)
                    || (Pickup.isMeant(step)
                            && machine.request(MoveRequest.of(Pickup.NAME), "use was pressed")
                                    .tookEffect());
            if (!used) {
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
