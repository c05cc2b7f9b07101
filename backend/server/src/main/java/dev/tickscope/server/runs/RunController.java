package dev.tickscope.server.runs;

import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sessions")
final class RunController {
    private static final String SESSIONS = "/api/v1/sessions";

    private final Runs runs;
    private final SessionStore sessions;
    private final FileStore files;

    RunController(Runs runs, SessionStore sessions, FileStore files) {
        this.runs = runs;
        this.sessions = sessions;
        this.files = files;
    }

    @PostMapping(SESSIONS)
    @Operation(summary = "Run a scenario; pace is fast or realtime, and each set is KEY=VALUE")
    @RequestBody(
            description = "The scenario, as YAML or JSON",
            required = true,
            content = @Content(mediaType = "text/plain", schema = @Schema(type = "string")))
    @ApiResponse(responseCode = "201", description = "The session; with wait, once it has ended")
    ResponseEntity<Session> runScenario(
            @RequestParam(defaultValue = "false") boolean wait,
            @RequestParam(defaultValue = "fast") String pace,
            @RequestParam(required = false) @Nullable List<String> set,
            HttpServletRequest request) {
        String id = Runs.newId();
        var run = new RunRequest(id, Instant.now(), List.of(), set == null ? List.of() : set, Pace.parse(pace));
        var ended = runs.start(run, Bodies.scenario(request), files::readUpload);
        if (wait) {
            ended.join();
        }
        return ResponseEntity.created(URI.create(SESSIONS + "/" + id)).body(sessions.get(id));
    }
}
