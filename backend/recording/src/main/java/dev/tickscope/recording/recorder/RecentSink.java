package dev.tickscope.recording.recorder;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Keeps the last ticks, and those earlier records that are still in force in them, such as the level. */
final class RecentSink implements Sink {
    private static final int MAX_BYTES = 64 << 20;
    private static final int MAX_CARRIED = 65_536;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Kept(RecordType type, long tick, byte[] line) {}

    private record Identity(
            RecordType type, String peer, @Nullable String name) {}

    private final ObjectNode header;
    private final long ticks;
    private final Deque<Kept> recent = new ArrayDeque<>();
    private final Map<Object, ObjectNode> carried = new LinkedHashMap<>();
    private long bytes;
    private long newest;
    /** The ticks that lost records for want of room, and how many, for as long as a dump would cover them. */
    private final NavigableMap<Long, Long> crowdedOut = new TreeMap<>();

    RecentSink(ObjectNode header, long ticks) {
        this.header = header;
        this.ticks = ticks;
    }

    @Override
    public void add(ObjectNode record, byte[] line) {
        var kept = new Kept(Records.type(record), Records.tick(record), line);
        newest = kept.tick();
        recent.add(kept);
        bytes += line.length;
        while (!recent.isEmpty() && (bytes > MAX_BYTES || isOld(recent.element().tick()))) {
            evict(recent.remove());
        }
    }

    @Override
    public void flush() {
        crowdedOut.headMap(newest - ticks, true).clear();
    }

    private boolean isOld(long tick) {
        return tick <= newest - ticks;
    }

    private void evict(Kept kept) {
        bytes -= kept.line().length;
        boolean mayHold = kept.type() == RecordType.STATE || kept.type().lasts();
        if (mayHold) {
            carry(kept.type(), (ObjectNode) RecordJson.MAPPER.readTree(kept.line()));
        }
        if (!isOld(kept.tick())) {
            crowdedOut.merge(kept.tick(), 1L, Long::sum);
        }
    }

    private void carry(RecordType type, ObjectNode record) {
        boolean isState = type == RecordType.STATE;
        String name = isState ? Records.entity(record) : Records.id(record);
        Object key = name == null && !isState ? new Object() : new Identity(type, Records.peer(record), name);
        ObjectNode earlier = carried.remove(key);
        ObjectNode whole = record;
        if (earlier != null && !isState) {
            Completions.merge(earlier, record);
            whole = earlier;
        }
        if (holds(whole) && hasRoomToCarry()) {
            carried.put(key, whole);
        } else if (holds(whole)) {
            crowdedOut.merge(newest, 1L, Long::sum);
        }
    }

    private boolean hasRoomToCarry() {
        if (carried.size() >= MAX_CARRIED && !crowdedOut.containsKey(newest)) {
            carried.values().removeIf(record -> !holds(record));
        }
        return carried.size() < MAX_CARRIED;
    }

    private boolean holds(ObjectNode record) {
        return Records.type(record) == RecordType.STATE
                ? !record.path("removed").asBoolean(false)
                : !isOld(Records.reach(record));
    }

    @Override
    public void dump(Path file) throws IOException {
        var out = new FileSink(file, header);
        try {
            for (ObjectNode record : carried.values()) {
                if (holds(record)) {
                    out.write(RecordJson.MAPPER.writeValueAsBytes(record));
                }
            }
            long lost = crowdedOut.values().stream().mapToLong(Long::longValue).sum();
            if (lost > 0) {
                out.write(RecordJson.MAPPER.writeValueAsBytes(Pump.dropReport(lost, crowdedOut.lastKey(), null)));
            }
            for (Kept kept : recent) {
                out.write(kept.line());
            }
            out.finish();
        } finally {
            out.release();
        }
    }
}
