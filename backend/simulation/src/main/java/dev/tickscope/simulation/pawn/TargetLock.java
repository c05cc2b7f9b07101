package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.math.Vec3;

/**
 * What a melee attack has chosen, as it travels with a move.
 *
 * @param capsule the index among the target's hurt capsules
 * @param standOff how far short of the point, seen from above, the attacker's own capsule would meet that one
 */
public record TargetLock(String target, int capsule, Vec3 point, double standOff) {}
