package dev.tickscope.recording;

import org.jspecify.annotations.Nullable;

/**
 * Takes records value by value, so that a producer builds no tree or map for them.
 *
 * <pre>{@code
 * out.begin(STATE, 12, "server", "rook").vector("position", x, y, z)
 *         .object("fields").put("health", 600).close()
 *         .end();
 * }</pre>
 *
 * <p>One record is open at a time. A value keeps the type of the overload that took it.
 */
public interface RecordWriter {
    RecordWriter begin(RecordType type, long tick, String peer, @Nullable String entity);

    /**
     * Opens a completion of the record with this {@code id}, which began on {@code firstTick}.
     *
     * @param tick when the completion became known
     */
    RecordWriter complete(RecordType type, long firstTick, long tick, String peer, @Nullable String entity, String id);

    RecordWriter put(String key, float value);

    RecordWriter put(String key, double value);

    RecordWriter put(String key, long value);

    RecordWriter put(String key, boolean value);

    RecordWriter put(String key, String value);

    RecordWriter vector(String key, float x, float y, float z);

    RecordWriter vector(String key, double x, double y, double z);

    /** Opens an object under {@code key}, until {@link #close}. */
    RecordWriter object(String key);

    /** Opens a list under {@code key}, until {@link #close}. */
    RecordWriter list(String key);

    /** Opens an object as the open list's next element, until {@link #close}. */
    RecordWriter element();

    RecordWriter element(String value);

    RecordWriter element(double value);

    RecordWriter element(float x, float y, float z);

    /** Closes the innermost object or list. */
    RecordWriter close();

    /** Ends the record. */
    void end();
}
