package dev.tickscope.server.records;

import dev.tickscope.recording.expect.Verdict;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.Position;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.server.store.FileKind;
import dev.tickscope.server.store.FileStore;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Scenarios")
final class ExpectationController {
    private final SessionStore sessions;
    private final FileStore files;
    private final RecordReads reads;
    private final Simulator simulator;

    record ExpectationList(List<ExpectationResult> items) {}

    /** @param found for a failure, what there was instead */
    record ExpectationResult(int line, boolean passed, String wanted, String found) {}

    ExpectationController(SessionStore sessions, FileStore files, RecordReads reads, Simulator simulator) {
        this.sessions = sessions;
        this.files = files;
        this.reads = reads;
        this.simulator = simulator;
    }

    @GetMapping("/api/v1/sessions/{id}/expectations")
    @Operation(summary = "Check the scenario's expect against what the session has recorded")
    ExpectationList checkExpectations(@PathVariable String id) {
        List<Expectation> expectations = simulator
                .load(files.scenario(id), sessions.get(id).overrides(), name -> files.read(id, FileKind.INPUT, name))
                .expectations();
        var chunks = reads.needed(id, RecordQuery.ALL, Position.START);
        return new ExpectationList(expectations.stream()
                .map(expectation -> {
                    Verdict verdict = Verdict.of(expectation, chunks);
                    return new ExpectationResult(
                            expectation.line(), verdict.passed(), verdict.wanted(), verdict.found());
                })
                .toList());
    }
}
