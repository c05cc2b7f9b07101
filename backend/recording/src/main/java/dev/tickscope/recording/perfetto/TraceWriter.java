package dev.tickscope.recording.perfetto;

import dev.tickscope.recording.RecordJson;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import tools.jackson.databind.JsonNode;

/** Writes the packets of a Perfetto trace. The field numbers are those of its protos/perfetto/trace. */
final class TraceWriter {
    private static final int TRACE_PACKET = 1;

    private static final int PACKET_TIMESTAMP = 8;
    private static final int PACKET_SEQUENCE_ID = 10;
    private static final int PACKET_TRACK_EVENT = 11;
    private static final int PACKET_TRACK_DESCRIPTOR = 60;

    private static final int TRACK_UUID = 1;
    private static final int TRACK_NAME = 2;
    private static final int TRACK_PROCESS = 3;
    private static final int TRACK_PARENT_UUID = 5;
    private static final int TRACK_COUNTER = 8;
    private static final int PROCESS_PID = 1;
    private static final int PROCESS_NAME = 6;

    private static final int EVENT_ANNOTATIONS = 4;
    private static final int EVENT_TYPE = 9;
    private static final int EVENT_TRACK_UUID = 11;
    private static final int EVENT_CATEGORIES = 22;
    private static final int EVENT_NAME = 23;
    private static final int EVENT_COUNTER_VALUE = 30;
    private static final int EVENT_DOUBLE_COUNTER_VALUE = 44;
    private static final int TYPE_SLICE_BEGIN = 1;
    private static final int TYPE_SLICE_END = 2;
    private static final int TYPE_INSTANT = 3;
    private static final int TYPE_COUNTER = 4;

    private static final int ANNOTATION_BOOL = 2;
    private static final int ANNOTATION_INT = 4;
    private static final int ANNOTATION_DOUBLE = 5;
    private static final int ANNOTATION_STRING = 6;
    private static final int ANNOTATION_NAME = 10;
    private static final int ANNOTATION_DICT_ENTRIES = 11;
    private static final int ANNOTATION_ARRAY_VALUES = 12;
    /** Protocol buffer parsers stop at 100 levels, of which a packet takes some. */
    private static final int MAX_DEPTH = 32;

    private final OutputStream out;
    private long tracks;
    private int processes;

    TraceWriter(OutputStream out) {
        this.out = out;
    }

    /** Each of these three gives the new track's uuid. */
    long process(String name) {
        Message process = new Message().integer(PROCESS_PID, ++processes).text(PROCESS_NAME, name);
        return describe(new Message().message(TRACK_PROCESS, process));
    }

    long track(long parent, String name) {
        return describe(child(parent, name));
    }

    long counterTrack(long parent, String name) {
        return describe(child(parent, name).message(TRACK_COUNTER, new Message()));
    }

    void begin(long time, long track, String name, JsonNode record) {
        event(time, track, TYPE_SLICE_BEGIN, annotated(name, record));
    }

    void end(long time, long track) {
        event(time, track, TYPE_SLICE_END, new Message());
    }

    void instant(long time, long track, String name, JsonNode record) {
        event(time, track, TYPE_INSTANT, annotated(name, record));
    }

    void count(long time, long track, JsonNode number) {
        event(
                time,
                track,
                TYPE_COUNTER,
                isInt64(number)
                        ? new Message().integer(EVENT_COUNTER_VALUE, number.longValue())
                        : new Message().real(EVENT_DOUBLE_COUNTER_VALUE, RecordJson.meaning(number)));
    }

    private static boolean isInt64(JsonNode number) {
        return number.isInt() || number.isLong();
    }

    private static Message child(long parent, String name) {
        return new Message().integer(TRACK_PARENT_UUID, parent).text(TRACK_NAME, name);
    }

    private long describe(Message track) {
        packet(new Message().message(PACKET_TRACK_DESCRIPTOR, track.integer(TRACK_UUID, ++tracks)));
        return tracks;
    }

    private static Message annotated(String name, JsonNode record) {
        Message event = new Message()
                .text(EVENT_CATEGORIES, record.path("type").stringValue(""))
                .text(EVENT_NAME, name);
        record.forEachEntry((key, value) ->
                event.message(EVENT_ANNOTATIONS, annotation(value, 0).text(ANNOTATION_NAME, key)));
        return event;
    }

    private static Message annotation(JsonNode value, int depth) {
        Message annotation = new Message();
        if (value.isBoolean()) {
            annotation.integer(ANNOTATION_BOOL, value.booleanValue() ? 1 : 0);
        } else if (isInt64(value)) {
            annotation.integer(ANNOTATION_INT, value.longValue());
        } else if (value.isFloat() || value.isDouble()) {
            annotation.real(ANNOTATION_DOUBLE, RecordJson.meaning(value));
        } else if (value.isEmpty() || depth == MAX_DEPTH) {
            annotation.text(
                    ANNOTATION_STRING,
                    value.isString() ? value.stringValue() : RecordJson.MAPPER.writeValueAsString(value));
        } else if (value.isArray()) {
            value.forEach(element -> annotation.message(ANNOTATION_ARRAY_VALUES, annotation(element, depth + 1)));
        } else {
            value.forEachEntry((key, entry) -> annotation.message(
                    ANNOTATION_DICT_ENTRIES, annotation(entry, depth + 1).text(ANNOTATION_NAME, key)));
        }
        return annotation;
    }

    private void event(long time, long track, int type, Message event) {
        event.integer(EVENT_TYPE, type).integer(EVENT_TRACK_UUID, track);
        packet(new Message().integer(PACKET_TIMESTAMP, time).message(PACKET_TRACK_EVENT, event));
    }

    private void packet(Message packet) {
        try {
            new Message()
                    .message(TRACE_PACKET, packet.integer(PACKET_SEQUENCE_ID, 1))
                    .writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
