package dev.tickscope.simulation.pawn;

/** The direction of a double tap. */
public enum Tap {
    FORWARD(0),
    RIGHT(90),
    BACK(180),
    LEFT(-90);

    public final int yawFromView;

    Tap(int yawFromView) {
        this.yawFromView = yawFromView;
    }
}
