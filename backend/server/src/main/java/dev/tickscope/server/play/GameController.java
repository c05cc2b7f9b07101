package dev.tickscope.server.play;

import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.runs.Runs;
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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sessions")
final class GameController {
    private final Games games;
    private final SessionStore sessions;

    GameController(Games games, SessionStore sessions) {
        this.games = games;
        this.sessions = sessions;
    }

    @PostMapping("/api/v1/games")
    @Operation(summary = "Start a scenario in which a pawn is played over /ws/v1/games/{id}")
    @RequestBody(
            description = "The scenario, as YAML or JSON",
            required = true,
            content = @Content(mediaType = "text/plain", schema = @Schema(type = "string")))
    @ApiResponse(responseCode = "201", description = "The game's session, which waits for its player")
    ResponseEntity<Session> startGame(
            @RequestParam(required = false) @Nullable String pawn,
            @RequestParam(required = false) @Nullable Double latencyMs,
            @RequestParam(required = false) @Nullable Double jitterMs,
            @RequestParam(required = false) @Nullable Double loss,
            @RequestParam(required = false) @Nullable List<String> set,
            HttpServletRequest request) {
        String id = Runs.newId();
        var seat = new Seat(pawn, latencyMs, jitterMs, loss);
        games.start(id, Bodies.scenario(request), set == null ? List.of() : set, seat);
        return ResponseEntity.created(URI.create("/api/v1/sessions/" + id)).body(sessions.get(id));
    }
}
