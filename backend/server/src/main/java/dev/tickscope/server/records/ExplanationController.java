package dev.tickscope.server.records;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.explain.AlignedSource;
import dev.tickscope.recording.explain.Explainer;
import dev.tickscope.recording.explain.Explanation;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.server.store.NotFoundException;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    private static final List<RecordType> SUBJECTS = List.of(RecordType.EVENT, RecordType.MOVE);

    private final SessionStore sessions;
    private final RecordReads reads;
    private final Peers peers;

    ExplanationController(SessionStore sessions, RecordReads reads, Peers peers) {
        this.sessions = sessions;
        this.reads = reads;
        this.peers = peers;
    }

    @GetMapping("/api/v1/sessions/{id}/explanation")
    @Operation(summary = "Explain a correction event, or a corrected move, given its peer and its id or tick")
    Explanation getExplanation(
            @PathVariable String id,
            @RequestParam String peer,
            @RequestParam(required = false) @Nullable String record,
            @RequestParam(required = false) @Nullable Long tick,
            @RequestParam(required = false) @Nullable String entity,
            @RequestParam(defaultValue = "false") boolean aligned) {
        if (record == null && tick == null) {
            throw new InvalidInputException("give the id as 'record' or, for a record that has none, its 'tick'");
        }
        Session session = sessions.get(id);
        String server = peers.server(session);
        var source = new AlignedSource(
                query -> reads.stream(id, query).limit(MAX_RECORDS_READ).toList(),
                aligned ? session.peerOffsets() : Map.of(),
                server);
        long at = tick != null ? tick : tickOf(id, peer, Objects.requireNonNull(record), source);
        ObjectNode found = SUBJECTS.stream()
                .flatMap(type -> source.find(new RecordQuery(type, peer, entity, at, at, List.of())).stream())
                .filter(each -> record == null ? Explainer.explains(each) : record.equals(Records.id(each)))
                .findFirst()
                .orElseThrow(() -> missing(peer, record, " on tick " + at));
        return new Explainer(source, session.units(), server).explain(found);
    }

    private long tickOf(String sessionId, String peer, String recordId, AlignedSource source) {
        for (RecordType type : SUBJECTS) {
            var all = new RecordQuery(type, peer, null, Long.MIN_VALUE, Long.MAX_VALUE, List.of());
            Optional<ObjectNode> found = reads.stream(sessionId, all)
                    .filter(record -> recordId.equals(Records.id(record)))
                    .findFirst();
            if (found.isPresent()) {
                return Records.tick(found.get()) + source.offsetOf(peer);
            }
        }
        throw missing(peer, recordId, "");
    }

    private static NotFoundException missing(String peer, @Nullable String recordId, String when) {
        String what =
                recordId == null ? "correction or corrected move" : "event or move with the id '" + recordId + "'";
        return new NotFoundException("peer '" + peer + "' has no " + what + when);
    }
}
