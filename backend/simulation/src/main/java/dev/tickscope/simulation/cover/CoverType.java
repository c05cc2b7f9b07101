package dev.tickscope.simulation.cover;

import java.util.Locale;

public enum CoverType {
    MID,
    STANDING;

    public final String word = name().toLowerCase(Locale.ROOT);
}
