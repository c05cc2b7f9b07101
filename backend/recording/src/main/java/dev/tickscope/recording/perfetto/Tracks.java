package dev.tickscope.recording.perfetto;

import dev.tickscope.recording.Records;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Describes each track when it is first used: a process for each peer, and in it a group for each entity. */
final class Tracks {
    /** Past this many, all are forgotten and described anew. Perfetto joins sibling tracks of one name. */
    private static final int MAX_REMEMBERED = 200_000;

    private record Key(long parent, String name) {}

    static final class Counter {
        final long uuid;

        @Nullable
        JsonNode value;

        Counter(long uuid) {
            this.uuid = uuid;
        }
    }

    /** Slices on one track must nest, so one that overlaps another takes a sibling of the same name. */
    final class Lanes {
        private final Key key;
        private final Queue<Long> free = new PriorityQueue<>();

        private Lanes(Key key) {
            this.key = key;
        }

        long take() {
            return free.isEmpty() ? trace.track(key.parent(), key.name()) : free.remove();
        }

        void release(long uuid) {
            free.add(uuid);
        }
    }

    private final TraceWriter trace;
    private final Map<String, Long> processes = new HashMap<>();
    private final Map<Key, Long> plain = new HashMap<>();
    private final Map<Key, Counter> counters = new HashMap<>();
    private final Map<Key, Lanes> lanes = new HashMap<>();

    Tracks(TraceWriter trace) {
        this.trace = trace;
    }

    /** The group of the record's entity, or its peer's process when it has none. */
    long owner(ObjectNode record) {
        if (plain.size() + counters.size() + lanes.size() > MAX_REMEMBERED) {
            plain.clear();
            counters.clear();
            lanes.clear();
        }
        long process = processes.computeIfAbsent(Records.peer(record), trace::process);
        String entity = Records.entity(record);
        return entity == null ? process : plain(process, entity);
    }

    long plain(long parent, String name) {
        return plain.computeIfAbsent(new Key(parent, name), key -> trace.track(parent, name));
    }

    Counter counter(long parent, String name) {
        return counters.computeIfAbsent(new Key(parent, name), key -> new Counter(trace.counterTrack(parent, name)));
    }

    Lanes lanes(long parent, String name) {
        return lanes.computeIfAbsent(new Key(parent, name), Lanes::new);
    }
}
