package dev.tickscope.recording.query;

/** One {@code PATH OP VALUE} condition on a record. */
public record Where(String text) {
    public static Where parse(String text) {
        return new Where(text);
    }
}
