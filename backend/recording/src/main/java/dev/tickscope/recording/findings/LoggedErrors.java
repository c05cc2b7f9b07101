package dev.tickscope.recording.findings;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Log messages that the game itself called errors, by how often each was repeated. */
final class LoggedErrors extends Rule {
    private static final int MAX_TITLE = 80;

    LoggedErrors(Scale scale) {
        super(FindingKind.ERROR, scale, 2);
    }

    void addEvents(Rows events) {
        IntFunction<@Nullable String> levels = events.table.texts("/fields/level");
        IntFunction<@Nullable String> messages = events.table.texts("/fields/message");
        IntFunction<@Nullable String> sources = events.table.texts("/fields/source");
        IntPredicate isError =
                row -> "error".equalsIgnoreCase(levels.apply(row)) || "fatal".equalsIgnoreCase(levels.apply(row));
        for (int row : events.inTickOrder(isError.and(row -> events.name(row).equals("log")))) {
            String source = sources.apply(row);
            var occurrence = new Occurrence(events.reference(row), 0, source == null ? "" : "At " + source, null);
            add(start(Objects.requireNonNullElse(messages.apply(row), "An error")), occurrence, events.table.tick(row));
        }
    }

    @Override
    double size(Burst burst) {
        return burst.count;
    }

    @Override
    String title(Burst burst) {
        return burst.subject + (burst.count == 1 ? "" : ", " + burst.count + " times");
    }

    private static String start(String message) {
        return message.codePointCount(0, message.length()) <= MAX_TITLE
                ? message
                : message.substring(0, message.offsetByCodePoints(0, MAX_TITLE)) + "…";
    }
}
