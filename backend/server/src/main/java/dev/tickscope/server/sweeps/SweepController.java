package dev.tickscope.server.sweeps;

import dev.tickscope.recording.sweep.Grid;
import dev.tickscope.server.runs.Pace;
import dev.tickscope.server.runs.RunRequest;
import dev.tickscope.server.runs.Runs;
import dev.tickscope.server.runs.StoredScenarios;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Sweeps")
final class SweepController {
    /** @param usual the grid that a new sweep has unless it is given another */
    record SweepList(List<Sweep> items, Grid usual) {}

    private final Sweeps sweeps;
    private final StoredScenarios scenarios;
    private final Runs runs;
    private final SessionStore sessions;

    SweepController(Sweeps sweeps, StoredScenarios scenarios, Runs runs, SessionStore sessions) {
        this.sweeps = sweeps;
        this.scenarios = scenarios;
        this.runs = runs;
        this.sessions = sessions;
    }

    @PostMapping("/sessions/{id}/sweeps")
    @Operation(summary = "Run a session's scenario over a grid; x and y are each KEY=VALUES")
    @ApiResponse(responseCode = "201", description = "The sweep; with wait, once it has ended")
    ResponseEntity<Sweep> startSweep(
            @PathVariable String id,
            @RequestParam(defaultValue = Grid.DEFAULT_X) String x,
            @RequestParam(defaultValue = Grid.DEFAULT_Y) String y,
            @RequestParam(defaultValue = "" + Grid.DEFAULT_SEEDS) int seeds,
            @RequestParam(defaultValue = "false") boolean wait) {
        String sweep = sweeps.start(id, Grid.parse(x, y, seeds), wait);
        return ResponseEntity.created(URI.create("/api/v1/sweeps/" + sweep)).body(sweeps.get(sweep));
    }

    @GetMapping("/sessions/{id}/sweeps")
    @Operation(summary = "List a session's sweeps, newest first, without their cells")
    SweepList listSweeps(@PathVariable String id) {
        return new SweepList(sweeps.of(id), Grid.parse(Grid.DEFAULT_X, Grid.DEFAULT_Y, Grid.DEFAULT_SEEDS));
    }

    @GetMapping("/sweeps/{id}")
    @Operation(summary = "Read a sweep's progress, and the cells that are finished")
    Sweep getSweep(@PathVariable String id) {
        return sweeps.get(id);
    }

    @DeleteMapping("/sweeps/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Cancel or delete a sweep")
    void deleteSweep(@PathVariable String id) {
        sweeps.delete(id);
    }

    @PostMapping("/sweeps/{id}/runs")
    @Operation(
            summary =
                    "Simulate one of a sweep's runs again as a session, unless it has one; column and row count from 0")
    @ApiResponse(responseCode = "201", description = "The session; with wait, once it has ended")
    ResponseEntity<Session> openSweepRun(
            @PathVariable String id,
            @RequestParam int column,
            @RequestParam int row,
            @RequestParam int seed,
            @RequestParam(defaultValue = "false") boolean wait) {
        Sweep sweep = sweeps.get(id);
        StoredScenarios.Stored from = scenarios.of(sweep.session());
        List<String> overrides = Stream.concat(
                        from.overrides().stream(), sweep.grid().overrides(column, row, seed).stream())
                .toList();
        String session = id + "-" + column + "-" + row + "-" + seed;
        var ended = startOnce(new RunRequest(session, Instant.now(), List.of("sweep"), overrides, Pace.FAST), from);
        if (wait) {
            ended.join();
        }
        return ResponseEntity.created(URI.create("/api/v1/sessions/" + session)).body(sessions.get(session));
    }

    private synchronized CompletableFuture<Session.Status> startOnce(RunRequest request, StoredScenarios.Stored from) {
        return sessions.exists(request.id())
                ? CompletableFuture.completedFuture(sessions.get(request.id()).status())
                : runs.start(request, from.text(), from.assets());
    }
}
