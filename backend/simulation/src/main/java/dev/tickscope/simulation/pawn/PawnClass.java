package dev.tickscope.simulation.pawn;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a kind of pawn can do.
 *
 * @param moves its table of special moves
 * @param forcedOnly those of them that start only when forced
 * @param pawnMoves what the use button tries on a nearby pawn, in order
 * @param targetSettings in priority order; null for those of the tuning
 */
public record PawnClass(
        String name,
        List<String> moves,
        List<String> forcedOnly,
        List<String> pawnMoves,
        @Nullable List<TargetSetting> targetSettings) {
    public boolean canBeForcedInto(String move) {
        return moves.contains(move) || forcedOnly.contains(move);
    }
}
