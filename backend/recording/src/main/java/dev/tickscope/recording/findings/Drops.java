package dev.tickscope.recording.findings;

import java.util.function.IntToDoubleFunction;

/** Records that a game's recorder had no room for. What is missing may look like any other trouble. */
final class Drops extends Rule {
    private static final String EVENT = "recordsDropped";

    Drops(Scale scale) {
        super(FindingKind.DROPPED, scale, 1);
    }

    void addEvents(Rows events) {
        IntToDoubleFunction counts = events.table.numbers("/fields/count");
        for (int row : events.inTickOrder(row -> events.name(row).equals(EVENT))) {
            double count = counts.applyAsDouble(row);
            String remark = "The recorder could not keep up, so the ticks before this one are incomplete.";
            add(new Occurrence(events.reference(row), count > 0 && Double.isFinite(count) ? count : 0, remark, null));
        }
    }

    @Override
    double size(Burst burst) {
        return burst.total;
    }

    @Override
    String title(Burst burst) {
        long count = (long) size(burst);
        return (count == 0 ? "Records" : count == 1 ? "1 record" : count + " records") + " dropped" + duration(burst);
    }
}
