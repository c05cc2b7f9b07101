package dev.tickscope.recording.search;

import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.explain.Explanation.RecordReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Gathers a page's matches, and folds states into runs. */
final class Matches {
    record Hit(RecordReference record, String values) {}

    private static final class Entry {
        final Hit hit;
        long lastTick;
        boolean joinsEarlier;
        boolean open;

        Entry(Hit hit) {
            this.hit = hit;
            lastTick = hit.record().tick();
        }

        long tick() {
            return hit.record().tick();
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Series, Entry> runs = new HashMap<>();
    private final Set<Series> seen = new HashSet<>();
    private boolean statesWereSkipped;

    void add(Hit hit) {
        entries.add(new Entry(hit));
    }

    void addState(Series series, long tick, Supplier<Hit> hit) {
        Entry run = runs.get(series);
        if (run != null && tick >= run.lastTick) {
            run.lastTick = tick;
            return;
        }
        boolean first = !statesWereSkipped && !seen.contains(series);
        endRun(series);
        run = new Entry(hit.get());
        run.open = true;
        run.joinsEarlier = first;
        runs.put(series, run);
        entries.add(run);
    }

    /** The entity has a state that does not match. */
    void endRun(Series series) {
        seen.add(series);
        Entry run = runs.remove(series);
        if (run != null) {
            run.open = false;
        }
    }

    /** Some states were ruled out unread, and they may be anyone's. */
    void endRuns() {
        statesWereSkipped = true;
        List.copyOf(runs.keySet()).forEach(this::endRun);
    }

    /** The tick on which there come to be that many, or {@code Long.MAX_VALUE} while there are fewer. */
    long tickOf(int count) {
        if (entries.size() < count) {
            return Long.MAX_VALUE;
        }
        entries.sort(Comparator.comparingLong(Entry::tick));
        return entries.get(count - 1).tick();
    }

    List<Match> until(long tick) {
        return entries.stream()
                .filter(entry -> entry.tick() <= tick)
                .sorted(Comparator.comparingLong(Entry::tick))
                .map(entry -> new Match(
                        entry.hit.record(),
                        Math.min(entry.lastTick, tick),
                        entry.hit.values(),
                        entry.joinsEarlier,
                        entry.open || entry.lastTick > tick))
                .toList();
    }
}
