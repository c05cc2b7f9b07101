package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;

/** What a step does to more than its own pawn's movement. Only the server applies one, and a replay drops them. */
public sealed interface Effect {
    record Push(String prop, Vec3 displacement) implements Effect {}

    /** Gets a loose prop out of a lane that runs through {@code point} along {@code direction}. */
    record Shove(String prop, Vec3 point, Vec3 direction, double laneHalfWidth) implements Effect {}

    record TakeItem(String item) implements Effect {}

    record Teleported(Vec3 from, Vec3 to) implements Effect {}
}
