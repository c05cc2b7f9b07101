package dev.tickscope.recording.perfetto;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.read.TickClock;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NumericNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a recording as a Perfetto trace, in order of time. */
public final class PerfettoExport {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final List<String> AXES = List.of("x", "y", "z");
    private static final Set<RecordType> WITHOUT_PLACE = Set.of(RecordType.CHECK, RecordType.SHAPE);

    private record Ending(long time, long uuid, Tracks.Lanes lanes) {}

    private final TraceWriter trace;
    private final Tracks tracks;
    private final TickClock clock;
    private final long lastTick;
    private final Queue<Ending> endings =
            new PriorityQueue<>(Comparator.comparingLong(Ending::time).thenComparingLong(Ending::uuid));
    private long now;

    private PerfettoExport(Recording recording, OutputStream out) {
        clock = new TickClock(recording);
        lastTick = recording.lastTick().orElse(0);
        trace = new TraceWriter(out);
        tracks = new Tracks(trace);
    }

    /** Streams it, and leaves {@code out} open. */
    public static void write(Recording recording, OutputStream out) throws IOException {
        var buffered = new BufferedOutputStream(out, BUFFER_BYTES);
        var export = new PerfettoExport(recording, buffered);
        var shown = recording.chunks().stream()
                .filter(chunk -> !WITHOUT_PLACE.contains(chunk.type()))
                .toList();
        try {
            export.describe(recording);
            new Recording(recording.header(), List.of(), shown).records().forEachRemaining(export::add);
            export.advanceTo(Long.MAX_VALUE);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        buffered.flush();
    }

    private void describe(Recording recording) {
        ObjectNode header = recording.header().deepCopy().put("tickAtTimeZero", clock.origin());
        long start = clock.startOf(recording.firstTick().orElse(0));
        trace.instant(start, trace.process("session"), header.path("name").stringValue("untitled"), header);
    }

    private void add(ObjectNode record) {
        advanceTo(clock.startOf(Records.tick(record)));
        switch (Records.type(record)) {
            case STATE -> addCounters(record);
            case SPAN -> addSlice(record);
            case EVENT -> addInstant("events", text(record, "name", "event"), record);
            case DECISION -> {
                String outcome = text(record, "outcome", "");
                addInstant(
                        "decisions",
                        text(record, "name", "decision") + (outcome.isEmpty() ? "" : ": " + outcome),
                        record);
            }
            default -> addMove(record);
        }
    }

    private void advanceTo(long time) {
        while (!endings.isEmpty() && endings.element().time() <= time) {
            Ending ending = endings.remove();
            trace.end(ending.time(), ending.uuid());
            ending.lanes().release(ending.uuid());
        }
        now = time;
    }

    private void addSlice(ObjectNode span) {
        Tracks.Lanes lanes = tracks.lanes(tracks.owner(span), text(span, "track", "spans"));
        long uuid = lanes.take();
        long reach = Records.reach(span);
        trace.begin(now, uuid, text(span, "name", "span"), span);
        endings.add(new Ending(clock.endOf(reach == Long.MAX_VALUE ? lastTick : reach), uuid, lanes));
    }

    /** One that was acknowledged is the rule, and would hide the exceptions. */
    private void addMove(ObjectNode move) {
        String outcome = text(move, "outcome", "acked");
        if (!outcome.equals("acked")) {
            addInstant("moves", outcome, move);
        }
    }

    private void addInstant(String track, String name, ObjectNode record) {
        trace.instant(now, tracks.plain(tracks.owner(record), track), name, record);
    }

    private void addCounters(ObjectNode state) {
        long owner = tracks.owner(state);
        for (String key : List.of("position", "velocity", "yaw")) {
            addCounters(owner, key, state.path(key));
        }
        // A field that is named like one of those keeps its whole path.
        state.path("fields")
                .forEachEntry((key, value) -> addCounters(owner, state.has(key) ? "fields." + key : key, value));
    }

    private void addCounters(long owner, String name, JsonNode value) {
        if (value instanceof NumericNode number && !number.isNaN()) {
            Tracks.Counter counter = tracks.counter(owner, name);
            // A counter holds its value until the next.
            if (!number.equals(counter.value)) {
                counter.value = number;
                trace.count(now, counter.uuid, number);
            }
        } else if (value.isObject()) {
            value.forEachEntry((key, entry) -> addCounters(owner, name + "." + key, entry));
        } else if (value.isArray() && value.size() <= AXES.size()) {
            for (int axis = 0; axis < value.size(); axis++) {
                addCounters(owner, name + "." + AXES.get(axis), value.get(axis));
            }
        }
    }

    private static String text(JsonNode record, String key, String otherwise) {
        JsonNode value = record.path(key);
        return value.isString() || value.isNumber() ? value.asString() : otherwise;
    }
}
