package dev.tickscope.simulation.pawn;

import org.jspecify.annotations.Nullable;

/**
 * A special move to do.
 *
 * @param flags what the move needs to know, such as an evade's direction; 0 leaves the choice to the move
 */
public record MoveRequest(String move, @Nullable String interactionPawn, int flags) {
    /** The name of doing no special move. Asking for it ends the running one. */
    public static final String NONE = "None";

    public static final MoveRequest END = of(NONE);

    public static MoveRequest of(String move) {
        return new MoveRequest(move, null, 0);
    }
}
