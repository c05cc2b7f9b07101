package dev.tickscope.server.sessions;

import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.http.Parameters;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionFilter;
import dev.tickscope.server.store.SessionPage;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/sessions")
@Tag(name = "Sessions")
final class SessionController {
    private static final int MAX_PAGE = 1_000;
    private static final DataSize MAX_PATCH = DataSize.ofKilobytes(64);

    private final SessionStore sessions;
    private final Runs runs;

    SessionController(SessionStore sessions, Runs runs) {
        this.sessions = sessions;
        this.runs = runs;
    }

    @GetMapping
    @Operation(summary = "List sessions, newest first; q keeps those whose labels contain each of its words")
    SessionPage listSessions(
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable List<String> tag,
            @RequestParam(required = false) @Nullable List<String> withoutTag,
            @RequestParam(defaultValue = "100") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        var filter = new SessionFilter(
                q == null ? "" : q, tag == null ? List.of() : tag, withoutTag == null ? List.of() : withoutTag);
        return sessions.list(filter, cursor, Parameters.limit(limit, MAX_PAGE));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Get a session")
    Session getSession(@PathVariable String id) {
        return sessions.get(id);
    }

    @PatchMapping("/{id}")
    @Operation(summary = "Change a session's name, description, tags, pin or peer offsets")
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = SessionPatch.class)))
    Session patchSession(@PathVariable String id, HttpServletRequest request) {
        JsonNode body = Bodies.json(request, "the change", MAX_PATCH);
        SessionPatch.apply(body, id, sessions);
        return sessions.get(id);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a session, and stop it if it is live")
    void deleteSession(@PathVariable String id) {
        runs.stop(id);
        sessions.delete(sessions.get(id).id());
    }
}
