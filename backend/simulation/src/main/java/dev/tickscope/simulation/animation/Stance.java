package dev.tickscope.simulation.animation;

/** How a pawn holds itself while no special move plays a clip. */
public enum Stance {
    STANDING,
    CROUCHED,
    FALLING,
    MID_COVER,
    MID_COVER_LEAN,
    MID_COVER_POP_UP,
    STANDING_COVER,
    STANDING_COVER_LEAN,
    DEAD
}
