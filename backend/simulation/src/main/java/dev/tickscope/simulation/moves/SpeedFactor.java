package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;

import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import org.jspecify.annotations.Nullable;

/** What scales a pawn's ground speed, and its animation with it. */
public final class SpeedFactor {
    static final Setting CROUCHED = FACTOR.setting("walk.crouchFactor", 0.5, "Of ground speed, while crouch is held.");
    static final Setting AIMING = FACTOR.setting("aim.speedFactor", 0.6, "Of ground speed, while aiming.");
    static final Setting OUT_OF_COMBAT =
            FACTOR.setting("walk.outOfCombatFactor", 0.85, "Multiplies every other factor out of combat.");

    private SpeedFactor() {}

    public static double of(Step step, @Nullable SpecialMove<?> running) {
        double factor = running == null ? withNoMove(step) : running.speedFactor(step.state, step.tuning);
        return step.state.isInCombat(step.setup) ? factor : factor * step.get(OUT_OF_COMBAT);
    }

    private static double withNoMove(Step step) {
        PawnState state = step.state;
        if (state.crouched) {
            return step.get(CROUCHED);
        }
        if (state.aim.pawn()) {
            return step.get(AIMING);
        }
        return state.cover == null ? 1 : step.get(InCover.SPEED_FACTOR);
    }
}
