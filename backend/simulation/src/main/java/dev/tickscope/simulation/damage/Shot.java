package dev.tickscope.simulation.damage;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pull of a trigger, as one peer traced it.
 *
 * @param name the same on the shooter's client and on the server
 * @param nearest the enemy that stood nearest to the line of aim
 */
public record Shot(
        String name,
        Weapon weapon,
        Vec3 origin,
        List<Pellet> pellets,
        @Nullable Sighted nearest) {
    /** @param struck the pawn, prop or level part that stopped it */
    public record Pellet(
            Vec3 end, @Nullable String struck, @Nullable String bone) {}

    /** @param offLine from its centre to the line of aim */
    public record Sighted(String pawn, Vec3 position, double offLine) {}
}
