package dev.tickscope.simulation.pawn;

import java.util.Locale;

/** What has become of the action button's latest press. */
public enum ActionPress {
    /** The button is up, or its press went to cover. Releasing it does not evade. */
    SPENT,
    /** The roadie-run timer is running. */
    TIMING,
    /** The timer ran out while no run could start. One is asked for again when that changes. */
    WAITING,
    /** It has had its roadie run. */
    RAN;

    public final String word = name().toLowerCase(Locale.ROOT);
}
