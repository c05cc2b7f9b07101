package dev.tickscope.recording.findings;

import java.util.LinkedHashMap;
import java.util.Map;

/** Bounds what is remembered of entities, of which a game may make any number. */
final class Recent {
    private static final int MAX_ENTRIES = 20_000;

    private Recent() {}

    /** A map that forgets what has gone unused the longest. */
    static <K, V> Map<K, V> map() {
        return new LinkedHashMap<>(16, 0.75f, true) {
            private static final long serialVersionUID = 1L;

            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > MAX_ENTRIES;
            }
        };
    }
}
