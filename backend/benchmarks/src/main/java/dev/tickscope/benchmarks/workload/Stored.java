package dev.tickscope.benchmarks.workload;

import tools.jackson.databind.JsonNode;

/** A complete session, and how long it took to make. */
public record Stored(String id, int ticks, long records, double seconds) {
    public static Stored of(JsonNode session, double seconds) {
        if (!session.required("status").asString().equals("complete")) {
            throw new IllegalStateException("the session is not complete: " + session);
        }
        return new Stored(
                session.required("id").asString(),
                session.required("lastTick").asInt() + 1,
                session.required("recordCount").asLong(),
                seconds);
    }

    public String path() {
        return "/sessions/" + id;
    }
}
