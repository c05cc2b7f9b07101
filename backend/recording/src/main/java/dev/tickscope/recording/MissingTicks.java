package dev.tickscope.recording;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Ticks, both included, that lack some of their records because a chunk was damaged. */
public record MissingTicks(long firstTick, long lastTick) {
    private static final String KEY = "missingTicks";
    private static final int MAX_NAMED = 20;

    /** What a recording had already lost when it was written. Another game may use the key for something else. */
    public static List<MissingTicks> in(JsonNode header) {
        return header.path(KEY)
                .valueStream()
                .filter(it -> it.path("firstTick").canConvertToLong()
                        && it.path("lastTick").canConvertToLong())
                .map(it -> new MissingTicks(
                        it.path("firstTick").longValue(), it.path("lastTick").longValue()))
                .toList();
    }

    public static void addTo(ObjectNode header, List<MissingTicks> more) {
        if (!more.isEmpty()) {
            header.set(KEY, RecordJson.MAPPER.valueToTree(joined(in(header), more)));
        }
    }

    /** In order, with those that meet made one. */
    public static List<MissingTicks> joined(List<MissingTicks> some, List<MissingTicks> more) {
        Deque<MissingTicks> joined = new ArrayDeque<>();
        Stream.concat(some.stream(), more.stream())
                .sorted(Comparator.comparingLong(MissingTicks::firstTick))
                .forEachOrdered(next -> joined.add(
                        joined.isEmpty() || joined.getLast().endsApartFrom(next)
                                ? next
                                : joined.removeLast().through(next)));
        return List.copyOf(joined);
    }

    private boolean endsApartFrom(MissingTicks next) {
        return lastTick < next.firstTick && lastTick + 1 < next.firstTick;
    }

    private MissingTicks through(MissingTicks next) {
        return new MissingTicks(firstTick, Math.max(lastTick, next.lastTick));
    }

    /** Such as {@code 120 to 239, 600 to 719}. */
    public static String describe(List<MissingTicks> all) {
        return all.stream()
                        .limit(MAX_NAMED)
                        .map(it -> it.firstTick + " to " + it.lastTick)
                        .collect(Collectors.joining(", "))
                + (all.size() > MAX_NAMED ? ", and " + (all.size() - MAX_NAMED) + " more" : "");
    }
}
