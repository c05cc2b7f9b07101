package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** One kind of finding. It gathers occurrences into bursts, and keeps the worst of those. */
abstract class Rule {
    private record Key(Series series, String subject) {}

    /** More than are listed, because the same burst may be kept for two peers. */
    private static final int MAX_KEPT = 2 * Finder.MAX_OF_A_KIND;

    private static final int MAX_OPEN = 10_000;

    final FindingKind kind;
    final Scale scale;
    private final long gap;
    private final Comparator<Burst> mildestFirst = Comparator.comparingDouble(this::size)
            .thenComparing(burst -> burst.firstTick, Comparator.reverseOrder())
            .thenComparing(burst -> burst.subject, Comparator.reverseOrder());
    private final Map<Key, Burst> open = new LinkedHashMap<>();
    private final PriorityQueue<Burst> kept = new PriorityQueue<>(mildestFirst);

    /** @param gapSeconds the longest pause within a burst */
    Rule(FindingKind kind, Scale scale, double gapSeconds) {
        this.kind = kind;
        this.scale = scale;
        gap = scale.ticks(gapSeconds);
    }

    abstract String title(Burst burst);

    /** What bursts are ranked by. */
    double size(Burst burst) {
        return burst.worst.size;
    }

    boolean deservesALook(Burst burst) {
        return true;
    }

    final void add(Occurrence occurrence) {
        add("", occurrence, occurrence.record.tick());
    }

    /** @param since when it began, if that was before it could be told */
    final void add(String subject, Occurrence occurrence, long since) {
        var key = new Key(new Series(occurrence.record.peer(), occurrence.record.entity()), subject);
        Burst burst = open.get(key);
        if (burst != null && burst.isWithin(gap, since, occurrence.record.tick())) {
            burst.add(occurrence);
            return;
        }
        close(key);
        open.put(key, new Burst(subject, occurrence, since));
        if (open.size() > MAX_OPEN) {
            close(open.keySet().iterator().next());
        }
    }

    /** Those that are kept, and those that may still grow. */
    final Stream<Burst> bursts() {
        return Stream.concat(kept.stream(), open.values().stream());
    }

    /** The worst first, and each trouble once. */
    final List<Burst> ranked() {
        List<Burst> ranked = new ArrayList<>();
        bursts().filter(this::deservesALook)
                .sorted(mildestFirst.reversed())
                .takeWhile(burst -> ranked.size() < Finder.MAX_OF_A_KIND)
                .forEachOrdered(burst -> ranked.stream()
                        .filter(worse -> worse.repeats(burst, gap))
                        .findFirst()
                        .ifPresentOrElse(worse -> worse.subjects.add(burst.subject), () -> ranked.add(burst)));
        return ranked;
    }

    /** For a title: how often it happened, unless that was once. */
    final String times(Burst burst) {
        return burst.count == 1 ? "" : ", worst of " + burst.count;
    }

    /** For a title: how long it lasted, unless that was only a moment. */
    final String duration(Burst burst) {
        double seconds = Math.round(scale.seconds(burst.firstTick, burst.lastTick) * 10) / 10.0;
        return seconds > 0 ? " for " + Scale.rounded(seconds) + " s" : "";
    }

    private void close(Key key) {
        Burst burst = open.remove(key);
        if (burst != null && deservesALook(burst)) {
            kept.add(burst);
            if (kept.size() > MAX_KEPT) {
                kept.remove();
            }
        }
    }
}
