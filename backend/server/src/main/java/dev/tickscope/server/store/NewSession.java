package dev.tickscope.server.store;

import dev.tickscope.recording.Attachment;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** All that is known of a session before its first record. */
public record NewSession(
        String id,
        Instant createdAt,
        List<String> tags,
        ObjectNode header,
        List<Attachment> files,
        Session.Source source) {
    public NewSession(String id, Instant createdAt, List<String> tags, ObjectNode header, List<Attachment> files) {
        this(id, createdAt, tags, header, files, Session.Source.RUN);
    }
}
