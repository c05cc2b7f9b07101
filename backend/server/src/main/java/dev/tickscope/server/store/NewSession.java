package dev.tickscope.server.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * All that is known of a session before its first record.
 */
public record NewSession(
        String id,
        Instant createdAt,
        List<String> tags,
        ObjectNode header,
        List<String> overrides,
        Map<FileKind, Map<String, byte[]>> files) {}
