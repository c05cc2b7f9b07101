package dev.tickscope.simulation.cover;

/** How a pawn in cover shows itself in order to aim. */
public enum CoverAction {
    NONE("None"),
    LEAN_LEFT("LeanLeft"),
    LEAN_RIGHT("LeanRight"),
    POP_UP("PopUp");

    public final String word;

    CoverAction(String word) {
        this.word = word;
    }
}
