package dev.tickscope.recording.read;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Tick ranges, merged where they overlap. */
public final class TickSet {
    private final NavigableMap<Long, Long> lastByFirst = new TreeMap<>();

    public void add(long first, long last) {
        long from = first;
        long to = last;
        Map.Entry<Long, Long> met;
        while ((met = lastByFirst.floorEntry(to)) != null && met.getValue() >= from) {
            lastByFirst.remove(met.getKey());
            from = Math.min(from, met.getKey());
            to = Math.max(to, met.getValue());
        }
        lastByFirst.put(from, to);
    }

    public boolean meets(long first, long last) {
        Map.Entry<Long, Long> latest = lastByFirst.floorEntry(last);
        return latest != null && latest.getValue() >= first;
    }
}
