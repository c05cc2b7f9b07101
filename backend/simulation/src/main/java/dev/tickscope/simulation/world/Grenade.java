package dev.tickscope.simulation.world;

import dev.tickscope.simulation.math.Vec3;

/** A grenade in flight. The server moves it, and clients are told where it is. */
public record Grenade(String name, String thrower, Vec3 position, Vec3 velocity, int fuseSteps) {
    public static final double RADIUS = 6;
}
