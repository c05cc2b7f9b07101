package dev.tickscope.server.lifetimes;

import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Follows which chunk has each entity's latest state, which holds until the next one or the entity's removal. */
final class HeldStates {
    private final Map<Series, History> histories = new HashMap<>();

    void add(List<Row> rows, Lifetime chunk, Echo echo) {
        Map<Series, List<Row>> bySeries = new LinkedHashMap<>();
        for (Row row : rows) {
            if (!row.completion()) {
                bySeries.computeIfAbsent(new Series(row.peer(), row.entity()), series -> new ArrayList<>())
                        .add(row);
            }
        }
        bySeries.forEach((series, states) -> {
            states.sort(Comparator.comparingLong(Row::tick));
            histories.computeIfAbsent(series, History::new).add(states, chunk, echo);
        });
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

        /** @param states its states in one chunk, in tick order */
        void add(List<Row> states, Lifetime chunk, Echo echo) {
            long firstTick = states.get(0).tick();
            Row last = states.get(states.size() - 1);
            if (firstTick <= latestTick) {
                echoLaterRemovals(states, chunk, echo);
            }
            if (last.tick() < latestTick) {
                chunk.cover(series, latestTick - 1);
            } else {
                if (holder != null) {
                    holder.cover(series, firstTick > latestTick ? firstTick - 1 : last.tick());
                }
                takeLatest(last, chunk, echo);
            }
            showing.add(chunk);
        }

        /** States that arrive late may have been ended already, by chunks that nothing else keeps needed. */
        private void echoLaterRemovals(List<Row> states, Lifetime chunk, Echo echo) {
            // Of two states on one tick, the one that was written later counts.
            states.forEach(state -> removals.remove(state.tick()));
            states.stream()
                    .map(state -> removals.higher(state.tick()))
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(tick -> echo.remove(series, tick, List.of(chunk)));
        }

        private void takeLatest(Row state, Lifetime chunk, Echo echo) {
            latestTick = state.tick();
            showing.removeIf(earlier -> earlier.neededUntil() < latestTick);
            if (state.record().path("removed").asBoolean(false)) {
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
