package dev.tickscope.recording.findings;

import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One thing that an entity asked for again and again, in vain. */
final class Refusals extends Rule {
    private static final int REPEATED = 3;

    Refusals(Scale scale) {
        super(FindingKind.REFUSAL, scale, 2);
    }

    void addDecisions(Rows decisions) {
        IntFunction<@Nullable String> outcomes = decisions.table.texts("/outcome");
        IntFunction<@Nullable String> reasons = decisions.table.texts("/reason");
        for (int row : decisions.inTickOrder(row -> "refused".equalsIgnoreCase(outcomes.apply(row)))) {
            String reason = Objects.requireNonNullElse(reasons.apply(row), "");
            add(
                    decisions.name(row),
                    new Occurrence(decisions.reference(row), 0, reason, null),
                    decisions.table.tick(row));
        }
    }

    @Override
    boolean deservesALook(Burst burst) {
        return burst.count >= REPEATED;
    }

    @Override
    double size(Burst burst) {
        return burst.count;
    }

    @Override
    String title(Burst burst) {
        return (burst.subject.isEmpty() ? "Refused " : String.join(", ", burst.subjects) + " refused ") + burst.count
                + " times";
    }
}
