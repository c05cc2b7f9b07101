package dev.tickscope.simulation.decision;

/** Watches decisions being made, so that it can file each line check under the condition that it served. */
public interface DecisionObserver {
    default void deciding() {}

    /** The checks since the last call served the condition that has just been tested. */
    default void tested() {}

    default void decided(Decision decision) {}
}
