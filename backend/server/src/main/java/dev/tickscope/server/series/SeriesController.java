package dev.tickscope.server.series;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.FieldPath;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Records")
final class SeriesController {
    private static final int USUAL_BUCKETS = 1000;

    private final SessionStore sessions;
    private final SeriesReads reads;

    SeriesController(SessionStore sessions, SeriesReads reads) {
        this.sessions = sessions;
        this.reads = reads;
    }

    @GetMapping("/api/v1/sessions/{id}/series")
    @Operation(summary = "Get a field's least, greatest and last value in each bucket of step ticks, for each peer")
    SeriesList getSeries(
            @PathVariable String id,
            @RequestParam String path,
            @RequestParam(defaultValue = "state") String type,
            @RequestParam(required = false) @Nullable List<String> peer,
            @RequestParam(required = false) @Nullable String entity,
            @RequestParam(required = false) @Nullable Long from,
            @RequestParam(required = false) @Nullable Long to,
            @RequestParam(required = false) @Nullable List<String> where,
            @RequestParam(required = false) @Nullable Long step,
            @RequestParam(defaultValue = "value") String measure,
            @RequestParam(defaultValue = "1") int sumOver) {
        Session session = sessions.get(id);
        long first = from != null ? from : Objects.requireNonNullElse(session.firstTick(), 0L);
        long last = to != null ? to : Math.max(first, Objects.requireNonNullElse(session.lastTick(), 0L));
        Set<String> peers = peer == null ? Set.of() : Set.copyOf(peer);
        var records = new RecordQuery(
                RecordType.parse(type),
                peers.size() == 1 ? peers.iterator().next() : null,
                entity,
                first,
                last,
                where == null ? List.of() : where.stream().map(Where::parse).toList());
        long ticks = step != null ? step : SeriesQuery.stepFor(first, last, USUAL_BUCKETS);
        return reads.read(
                id, new SeriesQuery(records, peers, FieldPath.parse(path), ticks, Measure.parse(measure), sumOver));
    }
}
