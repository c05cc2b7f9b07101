package dev.tickscope.server.diff;

import dev.tickscope.recording.diff.Diff;
import dev.tickscope.recording.diff.DiffOptions;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sessions")
final class DiffController {
    private final SessionStore sessions;

    DiffController(SessionStore sessions) {
        this.sessions = sessions;
    }

    @GetMapping("/api/v1/sessions/{id}/diff/{other}")
    @Operation(
            summary = "Find the first difference between two sessions' records, and sum up both",
            description = "Each tolerance is NUMBER or PATH=NUMBER, and each ignore a path or type=TYPE."
                    + " Tick t of the first is compared with tick t + offset of the other.")
    Diff diffSessions(
            @PathVariable String id,
            @PathVariable String other,
            @RequestParam(required = false) @Nullable List<String> tolerance,
            @RequestParam(required = false) @Nullable List<String> ignore,
            @RequestParam(defaultValue = "0") long offset,
            @RequestParam(required = false) @Nullable Long from,
            @RequestParam(required = false) @Nullable Long to) {
        var options = new DiffOptions(
                tolerance == null ? List.of() : tolerance,
                ignore == null ? List.of() : ignore,
                offset,
                from == null ? Long.MIN_VALUE : from,
                to == null ? Long.MAX_VALUE : to);
        return Diff.of(sessions.recording(id), sessions.recording(other), options);
    }
}
