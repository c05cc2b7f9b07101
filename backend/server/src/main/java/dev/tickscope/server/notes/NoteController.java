package dev.tickscope.server.notes;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/sessions/{id}/notes")
@Tag(name = "Notes")
final class NoteController {
    private static final DataSize MAX_BODY = DataSize.ofKilobytes(64);

    record NoteList(List<Note> items) {}

    private final SessionStore sessions;
    private final NoteStore notes;

    NoteController(SessionStore sessions, NoteStore notes) {
        this.sessions = sessions;
        this.notes = notes;
    }

    @GetMapping
    @Operation(summary = "List a session's notes, in tick order")
    NoteList listNotes(@PathVariable String id) {
        return new NoteList(notes.list(sessions.get(id).id()));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Pin a note to a tick or a range; endTick and entity may be left out")
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = NoteContent.class)))
    Note addNote(@PathVariable String id, HttpServletRequest request) {
        Session session = sessions.get(id);
        NoteContent note = NoteContent.read(Bodies.json(request, "the note", MAX_BODY));
        return notes.add(id, List.of(within(session, note))).get(0);
    }

    @PatchMapping("/{note}")
    @Operation(summary = "Change any of a note's keys")
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = NoteContent.class)))
    Note patchNote(@PathVariable String id, @PathVariable long note, HttpServletRequest request) {
        Session session = sessions.get(id);
        JsonNode change = Bodies.json(request, "the change", MAX_BODY);
        return notes.change(id, note, old -> within(session, old.changed(change)));
    }

    @DeleteMapping("/{note}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a note")
    void deleteNote(@PathVariable String id, @PathVariable long note) {
        notes.delete(sessions.get(id).id(), note);
    }

    /** The tick is in the body, so a wrong one is bad input and not a missing resource. */
    private static NoteContent within(Session session, NoteContent note) {
        try {
            session.requireTick(note.tick());
            session.requireTick(note.endTick() == null ? note.tick() : note.endTick());
        } catch (NotFoundException e) {
            throw new InvalidInputException("the note cannot be pinned: " + e.getMessage(), e);
        }
        return note;
    }
}
