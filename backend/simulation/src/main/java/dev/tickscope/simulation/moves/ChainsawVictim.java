package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Neighbour;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Tuning;

/** Stands and faces the saw. Nobody else can take the kill. */
public final class ChainsawVictim extends ImposedMove {
    public static final String NAME = "ChainsawVictim";

    ChainsawVictim() {
        super(NAME);
    }

    @Override
    void steer(Step step) {
        Neighbour attacker = PairedMove.partner(step, step.state.running);
        step.drive = Vec3.ZERO;
        step.wantedYaw = attacker == null
                ? step.state.yaw
                : attacker.state().position.minus(step.state.position).yaw();
    }

    @Override
    public boolean isHurtOnlyByPartner() {
        return true;
    }

    @Override
    public Playing playing(PawnState state, Tuning tuning) {
        return new Playing(Clip.SAWN, Math.min(1, tuning.seconds(state.moveSteps)));
    }
}
