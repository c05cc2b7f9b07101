package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/** The fall of a pawn that died in one piece. */
public final class DeathAnim extends ImposedMove {
    public static final String NAME = "DeathAnim";
    static final Setting DURATION = SECONDS.setting("death.duration", 0.6, "How long the fall lasts.");

    DeathAnim() {
        super(NAME);
    }

    @Override
    void start(Step step, String previous, boolean forced) {
        playOnce(step, step.tuning.steps(DURATION));
    }

    /** The stance of the dead plays the fall, and holds its last frame after this move has ended. */
    @Override
    public @Nullable Playing playing(PawnState state, Tuning tuning) {
        return null;
    }
}
