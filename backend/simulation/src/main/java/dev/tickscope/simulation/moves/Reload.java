package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.pawn.Ammo;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.Optional;

/** Fills the magazine from the spare rounds, once it has played to its end. */
public final class Reload extends HandsMove {
    public static final String NAME = "Reload";
    static final Setting DURATION =
            SECONDS.setting("reload.duration", 1.6, "The magazine is filled when this has passed.");

    Reload() {
        super(NAME, DURATION);
    }

    @Override
    Optional<NoPlan> check(Step step, MoveRequest request, Evidence evidence) {
        Ammo ammo = step.state.ammo;
        boolean passed = evidence.atLeast("room in the magazine", magazine(step) - ammo.rounds(), 1, "")
                && evidence.atLeast("spare rounds", ammo.spare(), 1, "");
        return passed ? Optional.of(new NoPlan()) : Optional.empty();
    }

    private static int magazine(Step step) {
        return (int) step.get(step.setup.weapon().magazine());
    }

    @Override
    void animationEnded(Step step, MoveMachine machine) {
        step.state.ammo = step.state.ammo.reloaded(magazine(step));
        super.animationEnded(step, machine);
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.RELOAD, progress(state, 0));
    }
}
