package dev.tickscope.server.records;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.explain.Explainer;
import dev.tickscope.recording.explain.Explanation;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

@RestController
@Tag(name = "Records")
final class ExplanationController {
    private static final int MAX_RECORDS_READ = 100_000;

    private final SessionStore sessions;
    private final RecordReads reads;

    ExplanationController(SessionStore sessions, RecordReads reads) {
        this.sessions = sessions;
        this.reads = reads;
    }

    @GetMapping("/api/v1/sessions/{id}/explanation")
    @Operation(summary = "Explain a correction event, or a corrected move, given its peer and id")
    Explanation getExplanation(
            @PathVariable String id,
            @RequestParam String peer,
            @RequestParam String record,
            @RequestParam(required = false) @Nullable Long tick) {
        Session session = sessions.get(id);
        RecordSource source =
                query -> reads.stream(id, query).limit(MAX_RECORDS_READ).toList();
        return new Explainer(source, session.units()).explain(find(id, peer, record, tick));
    }

    private ObjectNode find(String sessionId, String peer, String recordId, @Nullable Long tick) {
        long from = tick == null ? Long.MIN_VALUE : tick;
        long to = tick == null ? Long.MAX_VALUE : tick;
        for (RecordType type : List.of(RecordType.EVENT, RecordType.MOVE)) {
            Optional<ObjectNode> found = reads.stream(sessionId, new RecordQuery(type, peer, null, from, to, List.of()))
                    .filter(record -> recordId.equals(Records.id(record)))
                    .findFirst();
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new NotFoundException("peer '" + peer + "' has no event or move with the id '" + recordId + "'"
                + (tick == null ? "" : " on tick " + tick));
    }
}
