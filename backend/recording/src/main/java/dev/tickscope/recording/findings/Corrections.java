package dev.tickscope.recording.findings;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The corrections that a player could see, by how far they moved the pawn. */
final class Corrections extends Rule {
    static final String EVENT = "correction";
    private static final double VISIBLE_CM = 1;

    Corrections(Scale scale) {
        super(FindingKind.CORRECTION, scale, 1);
    }

    void addEvents(Rows events) {
        IntToDoubleFunction snaps = events.table.numbers("/fields/snap");
        IntToDoubleFunction errors = events.table.numbers("/fields/error");
        IntFunction<@Nullable String> summaries = events.table.texts("/fields/summary");
        for (int row : events.inTickOrder(row -> events.name(row).equalsIgnoreCase(EVENT))) {
            double snap = snaps.applyAsDouble(row);
            double size = Double.isFinite(snap) ? snap : errors.applyAsDouble(row);
            boolean measured = Double.isFinite(size);
            if (!measured || size >= scale.cm(VISIBLE_CM)) {
                String summary = Objects.requireNonNullElse(summaries.apply(row), "");
                add(new Occurrence(events.reference(row), measured ? size : 0, summary, null));
            }
        }
    }

    @Override
    String title(Burst burst) {
        return (size(burst) > 0 ? "Snapped " + scale.length(size(burst)) : "Corrected") + times(burst);
    }
}
