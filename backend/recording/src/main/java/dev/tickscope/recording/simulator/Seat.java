package dev.tickscope.recording.simulator;

import org.jspecify.annotations.Nullable;

/**
 * Where a person joins a scenario. Each figure of the link that is null stays as the scenario has it.
 *
 * @param pawn null for the first one
 */
public record Seat(
        @Nullable String pawn,
        @Nullable Double latencyMs,
        @Nullable Double jitterMs,
        @Nullable Double loss) {}
