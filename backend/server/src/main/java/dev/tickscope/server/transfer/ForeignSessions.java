package dev.tickscope.server.transfer;

import dev.tickscope.recording.Attachment;
import dev.tickscope.server.notes.NoteContent;
import dev.tickscope.server.notes.NoteStore;
import dev.tickscope.server.store.NewSession;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Creates a session from the header of a file or a stream, whose tags and notes become the session's own. */
@Component
public final class ForeignSessions {
    public static final int MAX_PEERS = 1000;

    private final SessionStore sessions;
    private final NoteStore notes;

    ForeignSessions(SessionStore sessions, NoteStore notes) {
        this.sessions = sessions;
        this.notes = notes;
    }

    public void create(String id, ObjectNode header, List<Attachment> files, Session.Source source) {
        List<String> tags =
                header.path("tags").valueStream().map(JsonNode::stringValue).toList();
        List<NoteContent> noted = NoteContent.inHeader(header);
        ObjectNode rest = header.deepCopy().without(List.of("tags", "notes"));
        sessions.create(new NewSession(id, Instant.now(), tags, rest, files, source));
        notes.add(id, noted);
    }
}
