package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** Carries a downed enemy as a shield, and can still shoot from the hip. Use or action drops it. */
public final class Kidnapper extends PairedMove {
    public static final String NAME = "Kidnapper";
    static final Setting SPEED_FACTOR =
            FACTOR.setting("kidnapper.speedFactor", 0.5, "Of ground speed, with a hostage.");

    Kidnapper() {
        super(NAME);
    }

    @Override
    boolean suits(Step step, Neighbour other, Evidence evidence) {
        return isOnSide(step, other, false, evidence)
                && isDown(other, evidence)
                && canBecome(other, Hostage.NAME, evidence)
                && evidence.atMost(other.name() + "'s radius", other.setup().radius(), step.setup.radius(), "cm")
                && evidence.atMost(
                        other.name() + "'s half height", other.setup().halfHeight(), step.setup.halfHeight(), "cm");
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        String hostage = step.state.running.interactionPawn();
        if (hostage != null) {
            step.effects.add(new Effect.Seize(hostage, Hostage.NAME));
        }
    }

    @Override
    void think(Step step, MoveMachine machine) {
        if (step.state.moveSteps > 0 && (step.wasPressed(Button.USE) || step.wasPressed(Button.ACTION))) {
            machine.end("the hostage was dropped");
        }
    }

    /** The player steers. */
    @Override
    void steer(Step step) {}

    @Override
    public boolean swallows(Button button) {
        return button != Button.FIRE;
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return tuning.get(SPEED_FACTOR);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(state.velocity.isZero() ? Clip.HOLD_HOSTAGE : Clip.DRAG_HOSTAGE, 0);
    }
}
