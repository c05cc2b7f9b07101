package dev.tickscope.recording.explain;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entity's records of one type and peer, near a tick. They are read a few at a time, as a search reaches them. */
final class Track {
    private static final int FIRST_PAGE_TICKS = 8;

    private final BiFunction<Long, Long, List<Fact>> reader;
    private final long oldestTick;
    private final long newestTick;
    private final NavigableMap<Fact.Place, Fact> facts = new TreeMap<>();
    private long readFrom;
    private long readTo;

    /** @param reader gives the records from one tick to another */
    Track(BiFunction<Long, Long, List<Fact>> reader, long tick) {
        this.reader = reader;
        this.oldestTick = Math.min(tick, tick - Explainer.REACH_TICKS);
        this.newestTick = Math.max(tick, tick + Explainer.REACH_TICKS);
        this.readFrom = tick;
        this.readTo = tick;
        read(tick, tick);
    }

    /** The records of this tick and later ones, in order. */
    Stream<Fact> since(long tick) {
        return Stream.iterate(after(new Fact.Place(tick, -1)), Objects::nonNull, fact -> after(fact.place()));
    }

    /** The records of this tick and earlier ones, the latest first. */
    Stream<Fact> backFrom(long tick) {
        return Stream.iterate(
                before(new Fact.Place(tick, Integer.MAX_VALUE)), Objects::nonNull, fact -> before(fact.place()));
    }

    @Nullable
    Fact before(Fact.Place place) {
        while (readTo < Math.min(place.tick(), newestTick)) {
            readLater();
        }
        while (facts.lowerKey(place) == null && readFrom > oldestTick) {
            readEarlier();
        }
        return valueOf(facts.lowerEntry(place));
    }

    private @Nullable Fact after(Fact.Place place) {
        while (readFrom > Math.max(place.tick(), oldestTick)) {
            readEarlier();
        }
        while (facts.higherKey(place) == null && readTo < newestTick) {
            readLater();
        }
        return valueOf(facts.higherEntry(place));
    }

    private static @Nullable Fact valueOf(Map.@Nullable Entry<Fact.Place, Fact> entry) {
        return entry == null ? null : entry.getValue();
    }

    private void readEarlier() {
        long last = readFrom - 1;
        readFrom -= Math.min(readFrom - oldestTick, pageTicks());
        read(readFrom, last);
    }

    private void readLater() {
        long first = readTo + 1;
        readTo += Math.min(newestTick - readTo, pageTicks());
        read(first, readTo);
    }

    private long pageTicks() {
        return Math.max(FIRST_PAGE_TICKS, readTo - readFrom);
    }

    private void read(long from, long to) {
        reader.apply(from, to).forEach(fact -> facts.put(fact.place(), fact));
    }
}
