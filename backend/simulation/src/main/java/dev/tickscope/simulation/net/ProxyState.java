package dev.tickscope.simulation.net;

import dev.tickscope.simulation.animation.AnimationState;
import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveTable;
import dev.tickscope.simulation.moves.RunToCover;
import dev.tickscope.simulation.moves.SpecialMove;
import dev.tickscope.simulation.pawn.Aim;
import dev.tickscope.simulation.pawn.FallPhase;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.world.Pawn;
import org.jspecify.annotations.Nullable;

/**
 * What other clients are told of a pawn.
 *
 * @param move null unless the running move replicates
 */
record ProxyState(
        int seq,
        Vec3 position,
        Vec3 velocity,
        float yaw,
        float halfHeight,
        Physics physics,
        float speedFactor,
        boolean crouched,
        boolean inCombat,
        float viewYaw,
        float viewPitch,
        @Nullable Move move,
        @Nullable Cover cover,
        Aim aim,
        AnimationState animation,
        @Nullable String diedDuring) {

    record Move(MoveRequest request, @Nullable Record plan, int steps, FallPhase phase) {}

    record Cover(int packedPosition, boolean slidingIn, CoverAction action, boolean facingLeft) {}

    static ProxyState of(Pawn pawn) {
        PawnState state = pawn.state();
        SpecialMove<?> running = MoveTable.STANDARD.runningIn(state);
        CoverPosition cover = state.cover;
        return new ProxyState(
                state.seq,
                state.position,
                state.velocity,
                (float) state.yaw,
                (float) state.halfHeight,
                state.physics,
                (float) state.speedFactor,
                state.crouched,
                state.combatStepsLeft > 0,
                (float) state.viewYaw,
                (float) state.viewPitch,
                running != null && running.replicates()
                        ? new Move(state.running, state.plan, state.moveSteps, state.phase)
                        : null,
                cover == null
                        ? null
                        : new Cover(
                                pawn.world().stage().cover().pack(cover),
                                RunToCover.isNamed(state.move()),
                                state.coverAction,
                                state.facingLeft),
                state.aim,
                state.animation,
                state.diedDuring);
    }
}
