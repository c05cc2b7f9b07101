package dev.tickscope.simulation.pawn;

import org.jspecify.annotations.Nullable;

/**
 * What never changes about a pawn.
 *
 * @param pinnedInCombat null where play decides
 */
public record PawnSetup(
        String name,
        String team,
        PawnClass pawnClass,
        double radius,
        double halfHeight,
        @Nullable Boolean pinnedInCombat) {}
