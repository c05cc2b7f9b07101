package dev.tickscope.simulation.pawn;

import java.util.List;

/**
 * What a kind of pawn can do.
 *
 * @param moves its table of special moves
 * @param forcedOnly those of them that start only when forced
 */
public record PawnClass(String name, List<String> moves, List<String> forcedOnly) {}
