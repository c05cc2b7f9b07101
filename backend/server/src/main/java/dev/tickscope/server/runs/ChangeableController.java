package dev.tickscope.server.runs;

import dev.tickscope.recording.simulator.Changeable;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sessions")
final class ChangeableController {
    private final SessionStore sessions;
    private final Sources sources;

    ChangeableController(SessionStore sessions, Sources sources) {
        this.sessions = sessions;
        this.sources = sources;
    }

    @GetMapping("/api/v1/sessions/{id}/ticks/{tick}/changeable")
    @Operation(summary = "List the settings, inputs and parts of the level that a fork at this tick can change")
    Changeable listChangeable(@PathVariable String id, @PathVariable int tick) {
        sessions.get(id).requireTick(tick);
        Source source = sources.of(id, "forked");
        return source.simulation()
                .changeable(tick, name -> Optional.ofNullable(source.inputs().get(name)));
    }
}
