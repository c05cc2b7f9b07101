package dev.tickscope.simulation.damage;

import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Damage on its way to a pawn, before anything has scaled it.
 *
 * @param origin the name of the shot or blast that it is part of
 * @param source where it comes from: the shooter's eye, or the middle of a blast
 * @param location where it strikes
 */
public record Blow(
        DamageType type,
        double amount,
        @Nullable String instigator,
        @Nullable String origin,
        Vec3 source,
        Vec3 location,
        @Nullable String bone) {

    public Vec3 direction() {
        return location.minus(source).unit();
    }
}
