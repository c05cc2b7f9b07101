package dev.tickscope.server.notes;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.SessionStore;
import dev.tickscope.server.store.Writes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** The notes of sessions. They go when their session is deleted. */
@Component
public final class NoteStore {
    private static final int MAX_NOTES = 1_000;
    private static final RowMapper<Note> NOTE = (row, n) -> new Note(
            row.getLong("id"),
            row.getLong("tick"),
            row.getObject("end_tick", Long.class),
            row.getString("entity"),
            row.getString("text"));

    private final JdbcClient jdbc;
    private final Writes writes;
    private final SessionStore sessions;

    NoteStore(JdbcClient jdbc, Writes writes, SessionStore sessions) {
        this.jdbc = jdbc;
        this.writes = writes;
        this.sessions = sessions;
    }

    /** In tick order. */
    public List<Note> list(String sessionId) {
        return jdbc.sql("select * from notes where session_id = ? order by tick, id")
                .param(sessionId)
                .query(NOTE)
                .list();
    }

    /** Makes the header's {@code notes} the session's, for {@link NoteContent#inHeader} to read. */
    public void putInHeader(String sessionId, ObjectNode header) {
        List<NoteContent> notes = list(sessionId).stream().map(Note::content).toList();
        header.remove("notes");
        if (!notes.isEmpty()) {
            header.set("notes", RecordJson.MAPPER.valueToTree(notes));
        }
    }

    /** Adds all of them, or none. */
    public List<Note> add(String sessionId, List<NoteContent> notes) {
        List<Note> added = new ArrayList<>();
        writes.commit(() -> {
            if (list(sessions.get(sessionId).id()).size() + notes.size() > MAX_NOTES) {
                throw new InvalidInputException("a session holds at most " + MAX_NOTES + " notes");
            }
            notes.forEach(note -> added.add(insert(sessionId, note)));
        });
        return added;
    }

    private Note insert(String sessionId, NoteContent note) {
        var key = new GeneratedKeyHolder();
        statement("insert into notes (tick, end_tick, entity, text, session_id) values (?, ?, ?, ?, ?)", note)
                .param(sessionId)
                .update(key, "id");
        return get(sessionId, Objects.requireNonNull(key.getKey()).longValue());
    }

    Note change(String sessionId, long id, UnaryOperator<NoteContent> change) {
        writes.commit(() -> statement(
                        "update notes set tick = ?, end_tick = ?, entity = ?, text = ? where id = ?",
                        change.apply(get(sessionId, id).content()))
                .param(id)
                .update());
        return get(sessionId, id);
    }

    void delete(String sessionId, long id) {
        writes.commit(() -> jdbc.sql("delete from notes where id = ?")
                .param(get(sessionId, id).id())
                .update());
    }

    private Note get(String sessionId, long id) {
        return jdbc.sql("select * from notes where session_id = ? and id = ?")
                .params(sessionId, id)
                .query(NOTE)
                .optional()
                .orElseThrow(() -> new NotFoundException("session '" + sessionId + "' has no note " + id));
    }

    private JdbcClient.StatementSpec statement(String sql, NoteContent note) {
        return jdbc.sql(sql)
                .param(note.tick())
                .param(note.endTick())
                .param(note.entity())
                .param(note.text());
    }
}
