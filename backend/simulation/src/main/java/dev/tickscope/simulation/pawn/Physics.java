package dev.tickscope.simulation.pawn;

import java.util.Locale;

public enum Physics {
    WALKING,
    FALLING,
    FLYING;

    public final String word = name().toLowerCase(Locale.ROOT);
}
