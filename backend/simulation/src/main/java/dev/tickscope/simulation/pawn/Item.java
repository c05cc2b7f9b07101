package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;

/** Something on the floor to pick up. */
public record Item(String name, Vec3 position, int ammo) {}
