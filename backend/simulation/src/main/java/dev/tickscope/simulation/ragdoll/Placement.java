package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.math.Vec3;

/** Where a bone is in the world, and how it is turned. */
public record Placement(Vec3 origin, Quat rotation) {}
