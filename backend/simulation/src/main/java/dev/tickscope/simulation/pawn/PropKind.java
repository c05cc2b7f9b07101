package dev.tickscope.simulation.pawn;

/** How a prop gives way to pawns. */
public enum PropKind {
    FIXED,
    /** A mantle shoves it aside. */
    LOOSE,
    PUSHABLE
}
