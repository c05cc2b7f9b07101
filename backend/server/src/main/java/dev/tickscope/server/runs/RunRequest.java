package dev.tickscope.server.runs;

import java.time.Instant;
import java.util.List;

/** The session to make of a scenario. */
public record RunRequest(String id, Instant createdAt, List<String> tags, List<String> overrides, Pace pace) {}
