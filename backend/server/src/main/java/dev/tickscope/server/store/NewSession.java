package dev.tickscope.server.store;

import dev.tickscope.recording.Attachment;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** All that is known of a session before its first record. */
public record NewSession(String id, Instant createdAt, List<String> tags, ObjectNode header, List<Attachment> files) {}
