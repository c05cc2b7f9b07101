package dev.tickscope.server.runs;

/** An event: whoever writes to this session stores what has come, stops, and leaves it interrupted. */
public record Cancellation(String sessionId) {
    public static final String REASON = "it was cancelled";
}
