package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.POINTS;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Effect;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** Lobs a grenade along the view. */
public final class ThrowGrenade extends HandsMove {
    public static final String NAME = "ThrowGrenade";
    public static final Setting CARRIED = POINTS.setting("grenade.carried", 2, "How many a pawn spawns with.");
    static final Setting DURATION =
            SECONDS.setting("grenade.throwTime", 0.6, "Of the whole throw. The grenade leaves halfway.");
    private static final double RELEASE = 0.5;

    ThrowGrenade() {
        super(NAME, DURATION);
    }

    @Override
    Optional<NoPlan> check(Step step, MoveRequest request, Evidence evidence) {
        return evidence.atLeast("grenades left", step.state.ammo.grenades(), 1, "")
                ? Optional.of(new NoPlan())
                : Optional.empty();
    }

    @Override
    void moved(Step step) {
        if (hasJustPassed(step.state, RELEASE) && step.state.ammo.grenades() > 0) {
            step.state.ammo = step.state.ammo.lessAGrenade();
            step.effects.add(new Effect.ThrowGrenade());
        }
    }

    @Override
    public double speedFactor(PawnState state, Tuning tuning) {
        return 0;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.THROW, progress(state, 0));
    }
}
