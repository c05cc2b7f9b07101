package dev.tickscope.server.lifetimes;

import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Series;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Follows which chunk has each entity's latest state, which holds until the next one or the entity's removal. */
final class HeldStates {
    private final Map<Series, History> histories = new HashMap<>();

    /** One entity's states in one chunk, with the tick of the latest and whether that removes it. */
    private record States(Supplier<LongStream> ticks, long lastTick, boolean removed) {}

    void add(ChunkTable table, Lifetime chunk, Echo echo) {
        IntFunction<ObjectNode> removal = table.along(List.of("removed"));
        for (int row = 0; row < table.size(); row = table.endOfGroup(row)) {
            if (!table.isCompletion(row)) {
                int first = row;
                int last = table.latestInGroup(first, Long.MAX_VALUE);
                var states = new States(
                        () -> IntStream.range(first, table.endOfGroup(first)).mapToLong(table::tick),
                        table.tick(last),
                        removal.apply(last).path("removed").asBoolean(false));
                histories.computeIfAbsent(table.series(row), History::new).add(states, chunk, echo);
            }
        }
    }

    /** One entity of one peer. */
    private static final class History {
        private final Series series;
        /** The chunks that have a state of it and are still needed at its latest, for whatever reason. */
        private final List<Lifetime> showing = new ArrayList<>();

        private final NavigableSet<Long> removals = new TreeSet<>();
        private @Nullable Lifetime holder;
        private long latestTick = Long.MIN_VALUE;

        History(Series series) {
            this.series = series;
        }

        void add(States states, Lifetime chunk, Echo echo) {
            long firstTick = states.ticks().get().min().orElseThrow();
            if (firstTick <= latestTick) {
                echoLaterRemovals(states, chunk, echo);
            }
            if (states.lastTick() < latestTick) {
                chunk.cover(series, latestTick - 1);
            } else {
                if (holder != null) {
                    holder.cover(series, firstTick > latestTick ? firstTick - 1 : states.lastTick());
                }
                takeLatest(states, chunk, echo);
            }
            showing.add(chunk);
        }

        /** States that arrive late may have been ended already, by chunks that nothing else keeps needed. */
        private void echoLaterRemovals(States states, Lifetime chunk, Echo echo) {
            // Of two states on one tick, the one that was written later counts.
            states.ticks().get().forEach(removals::remove);
            states.ticks()
                    .get()
                    .sorted()
                    .mapToObj(removals::higher)
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(tick -> echo.remove(series, tick, List.of(chunk)));
        }

        private void takeLatest(States states, Lifetime chunk, Echo echo) {
            latestTick = states.lastTick();
            showing.removeIf(earlier -> earlier.neededUntil() < latestTick);
            if (states.removed()) {
                holder = null;
                removals.add(latestTick);
                if (!showing.isEmpty()) {
                    echo.remove(series, latestTick, showing);
                }
            } else {
                holder = chunk;
                chunk.cover(series, Long.MAX_VALUE);
            }
        }
    }
}
