package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** What a step does to more than its own pawn's movement. Only the server applies one, and a replay drops them. */
public sealed interface Effect {
    record Push(String prop, Vec3 displacement) implements Effect {}

    /** Gets a loose prop out of a lane that runs through {@code point} along {@code direction}. */
    record Shove(String prop, Vec3 point, Vec3 direction, double laneHalfWidth) implements Effect {}

    record TakeItem(String item) implements Effect {}

    record Teleported(Vec3 from, Vec3 to) implements Effect {}

    record Targeted(TargetLock lock) implements Effect {}

    /** An effect that the rules of combat decide. */
    sealed interface Combat extends Effect {}

    record Fire() implements Combat {}

    record ThrowGrenade() implements Combat {}

    /** The moment at which a melee attack lands, if anyone is there. */
    record Strike(@Nullable String target) implements Combat {}

    /** Puts another pawn into the move that pairs with this pawn's. */
    record Seize(String pawn, String move) implements Combat {}

    record Saw() implements Combat {}

    record Revive(String pawn) implements Combat {}

    record BleedOut() implements Combat {}
}
