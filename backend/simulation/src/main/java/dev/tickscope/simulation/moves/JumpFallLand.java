package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.FallPhase;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** A move that jumps by root motion, falls for as long as it takes, and lands. */
abstract class JumpFallLand<P extends Record> extends SpecialMove<P> {
    static final Setting LAND_TIME =
            SECONDS.setting("landing.duration", 0.3, "How long recovering from a mantle takes.");
    static final Setting CHAIN_DELAY =
            SECONDS.setting("landing.chainDelay", 0.025, "From landing until a held action chains into a roadie run.");

    JumpFallLand(String name, Class<P> planType) {
        super(name, planType);
    }

    abstract int jumpSteps(Tuning tuning);

    abstract void steerJump(Step step);

    /** Sets the velocity to fall with, and returns the steps that the fall is expected to take. */
    abstract int beginFall(Step step);

    @Override
    void start(Step step, String previous, boolean forced) {
        step.state.physics = Physics.FLYING;
        enter(step, FallPhase.JUMP, jumpSteps(step.tuning));
    }

    @Override
    final void animationEnded(Step step, MoveMachine machine) {
        switch (step.state.phase) {
            case JUMP -> {
                step.state.physics = Physics.FALLING;
                enter(step, FallPhase.FALL, beginFall(step));
            }
            // A fall that outlasts its prediction holds its last pose.
            case FALL -> {}
            case LAND, NONE -> machine.end("its landing animation ended");
        }
    }

    @Override
    final void think(Step step, MoveMachine machine) {
        PawnState state = step.state;
        // The step on which it landed counts for nothing: that one was spent falling.
        boolean settled = state.phase == FallPhase.LAND
                && state.moveSteps + 1 - state.phaseStartStep >= step.tuning.steps(CHAIN_DELAY);
        if (settled && RoadieRun.chainIfHeld(step, machine)) {
            machine.end("it chains into " + RoadieRun.NAME);
        }
    }

    @Override
    final void steer(Step step) {
        if (step.state.phase == FallPhase.JUMP) {
            steerJump(step);
        } else if (step.state.phase == FallPhase.FALL) {
            step.steering = Vec3.ZERO;
            step.wantedYaw = step.state.yaw;
        }
    }

    @Override
    final void moved(Step step) {
        if (step.state.phase == FallPhase.FALL && step.state.physics == Physics.WALKING) {
            enter(step, FallPhase.LAND, step.tuning.steps(LAND_TIME));
        }
    }

    @Override
    final void end(Step step, MoveMachine machine, String next) {
        if (step.state.physics == Physics.FLYING) {
            step.state.physics = Physics.FALLING;
        }
    }

    private static void enter(Step step, FallPhase phase, int animationSteps) {
        step.state.phase = phase;
        step.state.phaseStartStep = step.state.moveSteps;
        playOnce(step, animationSteps);
    }

    @Override
    public final boolean swallows(Button button) {
        return button == Button.ACTION || button == Button.TELEPORT || super.swallows(button);
    }

    @Override
    final boolean chainsInto(String move) {
        return move.equals(RoadieRun.NAME);
    }

    @Override
    public final boolean hasRootMotion() {
        return true;
    }
}
