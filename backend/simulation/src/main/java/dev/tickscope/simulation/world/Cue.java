package dev.tickscope.simulation.world;

import dev.tickscope.simulation.damage.DamageType;
import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Something that happened on the server, and that every peer is told of once, for the sake of what it shows. */
public sealed interface Cue {
    enum Result {
        HURT,
        DOWNED,
        KILLED
    }

    /** @param direction the unit vector along which it struck; zero when it came from nowhere */
    record Wound(
            String victim,
            @Nullable String instigator,
            DamageType type,
            double amount,
            Vec3 location,
            Vec3 direction,
            @Nullable String bone,
            Result result)
            implements Cue {}

    /** The test command. Without a joint, it means the pawn's test list. */
    record BreakJoints(String pawn, @Nullable String joint) implements Cue {}

    record Respawned(String pawn) implements Cue {}
}
