package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.Series;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The events that move an entity on purpose. */
final class Excuses {
    /** How long after one peer another may show the same thing. */
    private static final double LAG_SECONDS = 1;
    /** How far behind the newest state a late one is still excused. */
    private static final double MEMORY_SECONDS = 60;

    private final Scale scale;
    private final Map<Series, NavigableSet<Long>> corrections = new HashMap<>();
    private final Map<@Nullable String, Map<String, NavigableSet<Long>>> relocations = new HashMap<>();
    private final Map<@Nullable String, NavigableSet<Long>> spawns = new HashMap<>();

    Excuses(Scale scale) {
        this.scale = scale;
    }

    void addEvents(Rows events) {
        events.originals().forEach(row -> {
            String name = events.name(row).toLowerCase(Locale.ROOT);
            Series series = events.table.series(row);
            long tick = events.table.tick(row);
            if (name.equals(Corrections.EVENT)) {
                corrections.computeIfAbsent(series, unused -> new TreeSet<>()).add(tick);
            } else if (name.contains("teleport") || name.contains("spawn")) {
                relocations
                        .computeIfAbsent(series.entity(), unused -> new HashMap<>())
                        .computeIfAbsent(series.peer(), unused -> new TreeSet<>())
                        .add(tick);
            }
            if (name.contains("spawn")) {
                spawns.computeIfAbsent(series.entity(), unused -> new TreeSet<>())
                        .add(tick);
            }
        });
    }

    /** Whether an event accounts for a jump between the states of these two ticks. */
    boolean explainJump(Series series, long from, long to) {
        long lag = scale.ticks(LAG_SECONDS);
        return anyWithin(corrections.get(series), from, to)
                || relocations.getOrDefault(series.entity(), Map.of()).entrySet().stream()
                        .anyMatch(peer -> peer.getKey().equals(series.peer())
                                ? anyWithin(peer.getValue(), from, to)
                                : anyWithin(peer.getValue(), from - lag, to + lag));
    }

    /**
     * Whether a correction only brings a client the news that its pawn was put elsewhere. A client should predict the
     * teleports that it asks for, so one is an excuse only if it was the server's own doing.
     */
    boolean explainCorrection(Series series, long tick, boolean byServerEffect) {
        long lag = scale.ticks(LAG_SECONDS);
        Collection<NavigableSet<Long>> events = byServerEffect
                ? relocations.getOrDefault(series.entity(), Map.of()).values()
                : List.of(spawns.getOrDefault(series.entity(), Collections.emptyNavigableSet()));
        return events.stream().anyMatch(ticks -> anyWithin(ticks, tick - lag, tick + lag));
    }

    void forgetLongBefore(long tick) {
        long oldest = tick - scale.ticks(MEMORY_SECONDS);
        corrections.values().removeIf(ticks -> ticks.last() < oldest);
        corrections.values().forEach(ticks -> ticks.headSet(oldest).clear());
        relocations.values().forEach(peers -> peers.values().removeIf(ticks -> ticks.last() < oldest));
        relocations.values().removeIf(Map::isEmpty);
        spawns.values().removeIf(ticks -> ticks.last() < oldest);
    }

    private static boolean anyWithin(@Nullable NavigableSet<Long> ticks, long from, long to) {
        Long next = ticks == null ? null : ticks.ceiling(from);
        return next != null && next <= to;
    }
}
