package dev.tickscope.server.scenarios;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.store.FileStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** What an editor needs before a scenario is run. */
@RestController
@RequestMapping("/api/v1/scenarios")
@Tag(name = "Scenarios")
final class ScenarioController {
    private static final Pattern LINE = Pattern.compile("line (\\d{1,9}): ");

    private final Simulator simulator;
    private final FileStore files;

    /** It has one of the two. */
    record Validation(
            @Nullable ScenarioOutline scenario, @Nullable ScenarioError error) {}

    record ScenarioOutline(String name, int ticks, Number tickRate, List<String> pawns) {}

    /** @param line null when the cause is in another file, which the message then names */
    record ScenarioError(@Nullable Integer line, String message) {}

    ScenarioController(Simulator simulator, FileStore files) {
        this.simulator = simulator;
        this.files = files;
    }

    @GetMapping(path = "/schema", produces = "application/schema+json;charset=UTF-8")
    @Operation(summary = "Get the JSON Schema of scenarios")
    String getScenarioSchema() {
        return simulator.schema().toPrettyString();
    }

    @PostMapping("/validate")
    @Operation(summary = "Read a scenario and its files as a run would; a wrong one is an answer, and no failure")
    @RequestBody(
            description = "The scenario, as YAML or JSON",
            required = true,
            content = @Content(mediaType = "text/plain", schema = @Schema(type = "string")))
    Validation validateScenario(HttpServletRequest request) {
        byte[] text = Bodies.scenario(request);
        try {
            return new Validation(outline(simulator.load(text, List.of(), files::readUpload)), null);
        } catch (InvalidInputException e) {
            return new Validation(null, error(String.valueOf(e.getMessage())));
        }
    }

    private static ScenarioOutline outline(Simulation simulation) {
        JsonNode header = simulation.header();
        return new ScenarioOutline(
                header.path("name").asString(),
                simulation.ticks(),
                header.path("tickRate").numberValue(),
                simulation.pawns());
    }

    private static ScenarioError error(String message) {
        Matcher line = LINE.matcher(message);
        return line.lookingAt()
                ? new ScenarioError(Integer.valueOf(line.group(1)), message.substring(line.end()))
                : new ScenarioError(null, message);
    }
}
