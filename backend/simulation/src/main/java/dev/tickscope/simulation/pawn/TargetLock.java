package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;

/**
 * What a melee attack has chosen, as it travels with a move.
 *
 * @param capsule the index among the target's hurt capsules
 */
public record TargetLock(String target, int capsule, Vec3 point) {}
