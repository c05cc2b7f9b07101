package dev.tickscope.simulation.cover;

import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** @param feet where a pawn stands in it */
public record CoverSlot(String name, Vec3 feet, @Nullable MantleTarget mantleTarget) {

    /** The cover's size at a slot, as the level had it when it was loaded. */
    public record MantleTarget(double depth, double height) {}
}
