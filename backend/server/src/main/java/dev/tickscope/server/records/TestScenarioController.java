package dev.tickscope.server.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.expect.Verdict;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.read.Position;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.recording.simulator.Source;
import dev.tickscope.server.http.Bodies;
import dev.tickscope.server.runs.StoredScenarios;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Turns a session into a regression test. */
@RestController
@Tag(name = "Sessions")
final class TestScenarioController {
    private static final DataSize MAX_BODY = DataSize.ofKilobytes(64);

    /**
     * @param files those that must be beside it
     * @param leftOut the scenario's own expectations that this session does not meet
     */
    record TestScenario(String text, List<String> files, List<String> leftOut) {}

    private final Simulator simulator;
    private final StoredScenarios scenarios;
    private final SessionStore sessions;
    private final RecordReads reads;

    TestScenarioController(Simulator simulator, StoredScenarios scenarios, SessionStore sessions, RecordReads reads) {
        this.simulator = simulator;
        this.scenarios = scenarios;
        this.sessions = sessions;
        this.reads = reads;
    }

    @PostMapping("/api/v1/sessions/{id}/test")
    @Operation(summary = "Write the session's scenario, as it ran, with one more expectation; nothing is stored")
    @RequestBody(
            description = "An entry of expect, as YAML or JSON",
            required = true,
            content = @Content(mediaType = "text/plain", schema = @Schema(type = "string")))
    TestScenario writeTest(@PathVariable String id, HttpServletRequest request) {
        StoredScenarios.Stored from = scenarios.of(id);
        if (sessions.get(id).status() != Session.Status.COMPLETE) {
            throw new InvalidInputException(
                    "session '" + id + "' is not complete, so its scenario would record more than it has");
        }
        byte[] entry = Bodies.bytes(request, "the expectation", MAX_BODY);
        SortedMap<Integer, String> unmet = unmet(
                id, simulator.load(from.text(), from.overrides(), from.assets()).expectations());
        String text = simulator.withExpectation(from.text(), from.overrides(), from.assets(), unmet.keySet(), entry);
        Source written = Source.load(simulator, text.getBytes(UTF_8), List.of(), from.assets());
        return new TestScenario(text, List.copyOf(written.inputs().keySet()), List.copyOf(unmet.values()));
    }

    /** In words, by their places in the list. */
    private SortedMap<Integer, String> unmet(String id, List<Expectation> expectations) {
        SortedMap<Integer, String> unmet = new TreeMap<>();
        for (int index = 0; index < expectations.size(); index++) {
            Expectation expectation = expectations.get(index);
            Verdict verdict = Verdict.of(expectation, reads.needed(id, expectation.query(), Position.START));
            if (!verdict.passed()) {
                unmet.put(index, verdict.wanted());
            }
        }
        return unmet;
    }
}
