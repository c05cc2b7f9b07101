package dev.tickscope.simulation.invariants;

import dev.tickscope.simulation.scenario.Invariant;

/** @param summary what happened, in a sentence with no full stop */
public record Breach(Invariant invariant, int tick, String peer, String entity, String summary) {}
