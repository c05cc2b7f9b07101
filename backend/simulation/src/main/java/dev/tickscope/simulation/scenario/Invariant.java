package dev.tickscope.simulation.scenario;

import java.util.List;
import java.util.Optional;

/** What no input and no network fault should ever bring about. */
public enum Invariant {
    INSIDE_SOLID("insideSolid"),
    ENDLESS_MOVE("endlessMove"),
    LEAKED_CLAIM("leakedClaim"),
    NO_CONVERGENCE("noConvergence"),
    CLEAN_CORRECTION("cleanCorrection"),
    USED_IN_COOLDOWN("usedInCooldown");

    /** The name of the event that records a breach. */
    public static final String EVENT = "invariantBroken";

    public static final List<Invariant> ALL = List.of(values());

    public final String word;

    Invariant(String word) {
        this.word = word;
    }

    public static Optional<Invariant> named(String word) {
        return ALL.stream().filter(invariant -> invariant.word.equals(word)).findFirst();
    }
}
