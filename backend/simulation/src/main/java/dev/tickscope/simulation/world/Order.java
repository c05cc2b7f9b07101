package dev.tickscope.simulation.world;

import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Something that the server's game code does to a pawn, and that no client can foresee. */
public sealed interface Order {
    int tick();

    /**
     * Starts a special move, or ends the running one.
     *
     * @param local whether it is made as a local request, which works only if the server controls the pawn
     * @param chain the move to leave pending
     */
    record Request(
            int tick,
            String move,
            boolean forced,
            boolean local,
            @Nullable String chain) implements Order {}

    record Knock(int tick, Vec3 velocity) implements Order {}

    /** @param from where it comes from; null for straight ahead of the pawn */
    record Damage(
            int tick,
            double amount,
            DamageType type,
            @Nullable String bone,
            @Nullable Vec3 from) implements Order {}

    /** A test command for gore. Without a joint, it means the pawn's test list. */
    record Break(int tick, @Nullable String joint) implements Order {}

    record Destroy(int tick) implements Order {}
}
