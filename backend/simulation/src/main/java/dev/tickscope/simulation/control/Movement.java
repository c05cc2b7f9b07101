package dev.tickscope.simulation.control;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.InCover;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.moves.SpeedFactor;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import org.jspecify.annotations.Nullable;

/** The one movement function. The server, a predicting client and its replays all call it, and it cannot tell them apart. */
public final class Movement {
    public static final Setting COMBAT_TIME =
            SECONDS.setting("combat.time", 5, "How long aiming, firing or taking damage keeps a pawn in combat.");

    private Movement() {}

    /** Leaves the next state and the effects in the step. */
    public static void run(Step step) {
        MoveMachine machine = new MoveMachine(MoveTable.STANDARD, step);
        countDown(step);
        machine.begin();
        if (step.state.diedDuring == null) {
            decide(step, machine);
        } else {
            step.steering = Vec3.ZERO;
            step.wantedYaw = step.state.yaw;
        }
        step.state.speedFactor = SpeedFactor.of(step, machine.running());
        InCover.steer(step);
        machine.steer();
        if (movesItself(step, machine.running())) {
            Locomotion.move(step);
        }
        InCover.moved(step);
        machine.moved();
        standUp(step);
        Abilities.afterMovement(step);
        Posing.advance(step, machine.running());
    }

    /** Others walk through the dead, and would push a corpse about if it still swept its capsule. */
    private static boolean movesItself(Step step, @Nullable SpecialMove<?> running) {
        PawnState state = step.state;
        boolean lying = state.diedDuring != null && state.physics == Physics.WALKING && state.velocity.isZero();
        return !lying && (running == null || !running.isCarried());
    }

    private static void countDown(Step step) {
        PawnState state = step.state;
        state.seq++;
        state.ammo = state.ammo.cooled();
        state.evadeCooldownSteps = Math.max(0, state.evadeCooldownSteps - 1);
        state.combatStepsLeft = Math.max(0, state.combatStepsLeft - 1);
        state.actionHeldSteps =
                step.isDown(Button.ACTION) && !step.wasPressed(Button.ACTION) ? state.actionHeldSteps + 1 : 0;
    }

    private static void decide(Step step, MoveMachine machine) {
        PawnState state = step.state;
        state.viewYaw = step.command.yaw();
        state.viewPitch = step.command.pitch();
        Buttons.handle(step, machine);
        InCover.think(step, machine);
        machine.think();
        Buttons.filter(step, machine);
        Aiming.update(step);
        state.crouched = Button.CROUCH.isIn(state.filteredButtons) && state.isIdle() && state.cover == null;
        Trigger.update(step, machine);
        if (state.aim.pawn() || Button.FIRE.isIn(state.filteredButtons)) {
            state.combatStepsLeft = step.tuning.steps(COMBAT_TIME);
        }
    }

    /** A capsule that a move has halved grows back once it is on a floor with room above. */
    private static void standUp(Step step) {
        PawnState state = step.state;
        double full = step.setup.halfHeight();
        if (state.halfHeight < full && state.physics == Physics.WALKING) {
            Shape standing = Shape.capsule(step.setup.radius(), full);
            if (step.tracer()
                    .overlaps("standUp", standing, state.feet().raised(full), LEVEL | ACTORS)
                    .isEmpty()) {
                state.resize(full);
            }
        }
    }
}
