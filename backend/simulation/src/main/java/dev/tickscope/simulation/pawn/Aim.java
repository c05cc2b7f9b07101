package dev.tickscope.simulation.pawn;

import java.util.Locale;

/** Each link of the aiming chain, in the order in which a change reaches them. */
public record Aim(
        boolean controller,
        boolean pawn,
        boolean sightsPose,
        Weapon weapon,
        boolean crosshair,
        int alertStepsLeft,
        double zoom) {
    public static final String START_DECISION = "Aim";
    public static final String STOP_DECISION = "StopAiming";

    public static final Aim RELAXED = new Aim(false, false, false, Weapon.RELAXED, false, 0, 0);

    public enum Weapon {
        RELAXED,
        AIMING,
        ALERT;

        public final String word = name().toLowerCase(Locale.ROOT);
    }
}
