package dev.tickscope.server.runs;

import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sessions")
final class RunController {
    private static final String SESSIONS = "/api/v1/sessions";
    private static final String FORK_TAG = "fork";
    private static final DataSize MAX_FORK = DataSize.ofMegabytes(1);

    private final Runs runs;
    private final Forks forks;
    private final SessionStore sessions;
    private final FileStore files;

    RunController(Runs runs, Forks forks, SessionStore sessions, FileStore files) {
        this.runs = runs;
        this.forks = forks;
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
        return created(id, ended, wait);
    }

    @PostMapping(SESSIONS + "/{id}/forks")
    @Operation(summary = "Fork a session: change it before one tick is simulated, and run on")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = "application/json",
                            schema =
                                    @Schema(
                                            type = "object",
                                            additionalProperties = Schema.AdditionalPropertiesValue.TRUE),
                            examples = @ExampleObject("{\"tick\":100,\"set\":{\"roadieRun.unreplicated\":false}}")))
    @ApiResponse(responseCode = "201", description = "The fork; with wait, once it has ended")
    ResponseEntity<Session> forkSession(
            @PathVariable String id,
            @RequestParam(defaultValue = "false") boolean wait,
            @RequestParam(defaultValue = "fast") String pace,
            HttpServletRequest request) {
        Session parent = sessions.get(id);
        Fork fork = Fork.of(id, parent.name(), Bodies.json(request, "the fork", MAX_FORK));
        var run = new RunRequest(Runs.newId(), Instant.now(), List.of(FORK_TAG), List.of(), Pace.parse(pace));
        return created(run.id(), forks.start(run, parent, fork), wait);
    }

    private ResponseEntity<Session> created(String id, CompletableFuture<Session.Status> ended, boolean wait) {
        if (wait) {
            ended.join();
        }
        return ResponseEntity.created(URI.create(SESSIONS + "/" + id)).body(sessions.get(id));
    }
}
