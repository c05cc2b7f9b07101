package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;

/** Holds an enemy still, and saws through it. */
public final class ChainsawAttack extends PairedMove {
    public static final String NAME = "ChainsawAttack";
    static final Setting DURATION =
            SECONDS.setting("chainsaw.duration", 1.8, "Of the whole attack. The victim dies two thirds through.");
    static final Setting DAMAGE_SCALE =
            FACTOR.setting("chainsaw.damageScale", 0.5, "Of the damage that the attacker takes meanwhile.");
    private static final double CUT_THROUGH = 2.0 / 3;

    ChainsawAttack() {
        super(NAME);
    }

    @Override
    boolean suits(Step step, Neighbour other, Evidence evidence) {
        SpecialMove<?> theirs = MoveTable.STANDARD.runningIn(other.state());
        boolean free = other.reachable() && !other.state().isDoing(NAME) && (theirs == null || !theirs.isImposed());
        return isOnSide(step, other, false, evidence)
                && canBecome(other, ChainsawVictim.NAME, evidence)
                && evidence.holds(
                        other.name() + " can be seized",
                        free,
                        other.name() + " cannot be seized during "
                                + other.state().move())
                && evidence.is(other.name() + "'s physics", other.state().physics.word, Physics.WALKING.word);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
        String victim = step.state.running.interactionPawn();
        if (victim != null) {
            step.effects.add(new Effect.Seize(victim, ChainsawVictim.NAME));
        }
    }

    @Override
    void moved(Step step) {
        if (hasJustPassed(step.state, CUT_THROUGH)) {
            step.effects.add(new Effect.Saw());
        }
    }

    @Override
    public boolean swallows(Button button) {
        return true;
    }

    @Override
    public double damageScale(Tuning tuning) {
        return tuning.get(DAMAGE_SCALE);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.CHAINSAW, progress(state, 0));
    }
}
