package dev.tickscope.simulation.decision;

public enum Outcome {
    STARTED,
    OVERRODE,
    QUEUED,
    IGNORED,
    REFUSED;

    public boolean tookEffect() {
        return this == STARTED || this == OVERRODE;
    }
}
