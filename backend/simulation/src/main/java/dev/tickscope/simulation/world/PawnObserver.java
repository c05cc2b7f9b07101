package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.Check;
import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CheckResult;
import dev.tickscope.simulation.damage.Blow;
import dev.tickscope.simulation.damage.Injury;
import dev.tickscope.simulation.damage.Shot;
import dev.tickscope.simulation.decision.DecisionObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Effect;
import org.jspecify.annotations.Nullable;

/** Watches one pawn on one peer. It is only told, so watching can change nothing. */
public interface PawnObserver extends DecisionObserver, CheckObserver {
    PawnObserver NONE = new PawnObserver() {};

    @Override
    default void observe(Check check, CheckResult result) {}

    /** What follows belongs to the move with this sequence number. */
    default void stepping(int seq, boolean replayed) {}

    /** The pawn's state is new, and is not one that a replay only passes through. */
    default void changed() {}

    /** The pawn asked who claims a cover slot, and another pawn does. */
    default void foundClaim(int link, int slot, String claimant) {}

    default void lookedForItems() {}

    /** A move asked where the other pawns are, and there are some. */
    default void lookedAtPawns() {}

    default void foundOfPawn(String what) {}

    default void applied(Effect effect) {}

    default void ordered(Order order) {}

    /**
     * The server is about to change the pawn in a way that its client cannot foresee.
     *
     * @param move the special move that it forces, if any
     * @param amount of damage, if any
     */
    default void imposed(String effect, @Nullable String move, double amount) {}

    default void fired(Shot shot) {}

    /** One of its grenades. */
    default void exploded(String blast, Vec3 position, double radius) {}

    default void injured(Injury injury) {}

    default void died(Blow blow) {}

    default void respawned() {}
}
