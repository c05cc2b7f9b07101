package dev.tickscope.simulation.decision;

import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/** One of the things that a search weighed. It has a score once it is eligible, and a reason unless it won. */
public record Candidate(
        String name,
        Vec3 position,
        @Nullable Double score,
        @Nullable String reason) {}
