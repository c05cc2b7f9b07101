package dev.tickscope.simulation.decision;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a request came out, with all that was weighed. */
public record Decision(
        String name,
        Outcome outcome,
        String reason,
        List<Condition> conditions,
        List<Candidate> candidates,
        List<Figure> figures,
        @Nullable Circumstances circumstances) {

    /** What the special-move machine was doing when a request came, and what sent the request. */
    public record Circumstances(String trigger, String running, String pending, boolean forced) {}
}
