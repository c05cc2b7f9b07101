package dev.tickscope.recording.recorder;

import dev.tickscope.recording.RecordJson;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A record that is being described. Nothing is recorded until {@link #send} or {@link #open}, which end its use. */
public final class Entry {
    private final Recorder recorder;
    private ObjectNode record;

    Entry(Recorder recorder, ObjectNode record) {
        this.recorder = recorder;
        this.record = record;
    }

    public Entry entity(String entity) {
        return set("entity", entity);
    }

    public Entry cause(Sent cause) {
        return set("cause", cause.id());
    }

    /** Sets one of the record's own keys, as docs/records.md lists them, to a {@link #field} value. */
    public Entry set(String key, @Nullable Object value) {
        record.set(key, copy(value));
        return this;
    }

    /** Adds a number, text, boolean or enum, or a map, list, array or Java record of those, as it is now. */
    public Entry field(String key, @Nullable Object value) {
        record.withObjectProperty("fields").set(key, copy(value));
        return this;
    }

    /** Sets a key such as {@code velocity}, {@code start}, {@code end} or {@code extent}. */
    public Entry vector(String key, double x, double y, double z) {
        record.putArray(key).add(x).add(y).add(z);
        return this;
    }

    /** Widening would show 0.1f as 0.10000000149011612. */
    public Entry vector(String key, float x, float y, float z) {
        record.putArray(key).add(x).add(y).add(z);
        return this;
    }

    /** Adds a condition that a decision tested: what it found, and what it needed. */
    public Entry step(String name, boolean passed, @Nullable Object value, @Nullable Object limit) {
        record.withArrayProperty("steps")
                .addObject()
                .put("name", name)
                .put("passed", passed)
                .set("value", copy(value))
                .set("limit", copy(limit));
        return this;
    }

    /**
     * Adds what a check hit.
     *
     * @param time 0 to 1 along the segment
     * @param location an array or list of three numbers, as {@code normal} is
     */
    public Entry hit(Number time, Object location, Object normal, String actor) {
        record.withArrayProperty("hits")
                .addObject()
                .set("time", copy(time))
                .set("location", copy(location))
                .set("normal", copy(normal))
                .put("actor", actor);
        return this;
    }

    public void send() {
        if (record.isEmpty()) {
            return;
        }
        recorder.offer(record);
        // The recorder's thread has the old one now.
        record = record.objectNode();
    }

    /** Sends it with an id, so that it can be ended, amended or given as a cause. */
    public Sent open() {
        record.putIfAbsent("id", record.stringNode(recorder.newId()));
        var sent = new Sent(recorder, record);
        send();
        return sent;
    }

    /** A value that cannot be read must not stop the game, so it is recorded as the reason. */
    private JsonNode copy(@Nullable Object value) {
        if (value instanceof String text) {
            return record.stringNode(text);
        } else if (value instanceof Double number) {
            return record.numberNode(number.doubleValue());
        } else if (value instanceof Float number) {
            return record.numberNode(number.floatValue());
        } else if (value instanceof Integer || value instanceof Long) {
            return RecordJson.integer(((Number) value).longValue());
        } else if (value instanceof Boolean truth) {
            return record.booleanNode(truth);
        }
        try {
            return RecordJson.MAPPER.valueToTree(value);
        } catch (JacksonException | StackOverflowError e) {
            return record.stringNode("cannot be recorded: "
                    + (e instanceof JacksonException known ? RecordJson.reason(known) : "it contains itself"));
        }
    }
}
