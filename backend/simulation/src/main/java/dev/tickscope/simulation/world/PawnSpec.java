package dev.tickscope.simulation.world;

import dev.tickscope.simulation.abilities.Abilities;
import dev.tickscope.simulation.gore.profile.GoreProfile;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.ThrowGrenade;
import dev.tickscope.simulation.pawn.Ammo;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.skin.PawnRig;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pawn as a scenario gives it.
 *
 * @param controller the peer whose input moves it
 * @param spawnMove the special move that it starts with
 * @param botUntilTick a bot plays it before this tick, and its inputs from then on
 * @param orders in tick order
 */
public record PawnSpec(
        PawnSetup setup,
        PawnRig rig,
        GoreProfile gore,
        Vec3 feet,
        double yaw,
        String controller,
        @Nullable String spawnMove,
        int botUntilTick,
        boolean respawns,
        InputScript inputs,
        List<Order> orders) {

    PawnState spawned(Tuning tuning) {
        PawnState state = new PawnState();
        state.position = feet.raised(setup.halfHeight());
        state.halfHeight = setup.halfHeight();
        state.floorHeight = feet.z();
        state.yaw = Angles.wrap(yaw);
        state.viewYaw = state.yaw;
        state.abilities = Abilities.cleared();
        state.ammo = new Ammo(
                (int) tuning.get(setup.weapon().magazine()),
                (int) tuning.get(setup.weapon().spare()),
                (int) tuning.get(ThrowGrenade.CARRIED),
                0);
        // As the pending move it starts on the pawn's first step, so the client predicts it like any other.
        state.pending = spawnMove == null ? null : MoveRequest.of(spawnMove);
        return state;
    }
}
