package dev.tickscope.simulation.pawn;

import java.util.Locale;

/** The phases of a move that ends in a fall of unknown length. */
public enum FallPhase {
    NONE,
    JUMP,
    FALL,
    LAND;

    public final String word = name().toLowerCase(Locale.ROOT);
}
