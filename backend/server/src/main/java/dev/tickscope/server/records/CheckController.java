package dev.tickscope.server.records;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.MissingTicks;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.runs.Sources;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Asks new line checks of a recorded world: the session's own level, with the states of one tick. */
@RestController
@Tag(name = "Records")
final class CheckController {
    private static final int MAX_CHECKS = 10_000;
    private static final DataSize MAX_BODY = DataSize.ofMegabytes(8);

    private final SessionStore sessions;
    private final RecordReads reads;
    private final Sources sources;

    CheckController(SessionStore sessions, RecordReads reads, Sources sources) {
        this.sessions = sessions;
        this.reads = reads;
        this.sources = sources;
    }

    @PostMapping("/api/v1/sessions/{id}/ticks/{tick}/checks")
    @Operation(summary = "Ask line checks of the world at a tick; peer and flags apply to the items that have none")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = "application/json",
                            array =
                                    @ArraySchema(
                                            schema =
                                                    @Schema(
                                                            type = "object",
                                                            additionalProperties =
                                                                    Schema.AdditionalPropertiesValue.TRUE)),
                            examples = @ExampleObject("[{\"shape\":\"line\",\"start\":[0,0,99],\"end\":[0,0,-99]}]")))
    RecordList askChecks(
            @PathVariable String id,
            @PathVariable long tick,
            @RequestParam(required = false) @Nullable String peer,
            @RequestParam(required = false) @Nullable List<String> flags,
            HttpServletRequest request) {
        Session session = sessions.get(id);
        session.requireTick(tick);
        if (session.missingTicks().stream().anyMatch(lost -> lost.firstTick() <= tick && tick <= lost.lastTick())) {
            throw new ResponseStatusException(
                    HttpStatus.CONFLICT,
                    "the session is damaged at ticks " + MissingTicks.describe(session.missingTicks()));
        }
        JsonNode checks = readChecks(request);
        Simulation simulation = sources.of(id, "probed").simulation();
        List<ObjectNode> states = reads.inForce(id, tick, RecordType.STATE, null, null);
        List<ObjectNode> answers = new ArrayList<>();
        var writer = new TreeWriter(answers::add);
        for (int index = 0; index < checks.size(); index++) {
            try {
                simulation.ask(withDefaults(checks.path(index), peer, flags), tick, states, writer);
            } catch (InvalidInputException e) {
                throw new InvalidInputException("checks[" + index + "]: " + e.getMessage(), e);
            }
        }
        return new RecordList(answers);
    }

    private static JsonNode readChecks(HttpServletRequest request) {
        JsonNode checks = Bodies.json(request, "the list of checks", MAX_BODY);
        if (!checks.isArray()) {
            throw new InvalidInputException("the body must be a list of {shape, start, end, extent}");
        }
        if (checks.size() > MAX_CHECKS) {
            throw new InvalidInputException("there are " + checks.size() + " checks; the limit is " + MAX_CHECKS);
        }
        return checks;
    }

    private static ObjectNode withDefaults(JsonNode item, @Nullable String peer, @Nullable List<String> flags) {
        if (!(item instanceof ObjectNode check)) {
            throw new InvalidInputException("it must be an object with shape, start, end and extent");
        }
        if (peer != null && !check.has("peer")) {
            check.put("peer", peer);
        }
        if (flags != null && !check.has("flags")) {
            Stream.of(StringUtils.tokenizeToStringArray(String.join(",", flags), ","))
                    .forEach(check.putArray("flags")::add);
        }
        return check;
    }
}
