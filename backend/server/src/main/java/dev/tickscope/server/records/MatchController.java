package dev.tickscope.server.records;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.recording.search.MatchPage;
import dev.tickscope.recording.search.Search;
import dev.tickscope.server.http.Parameters;
import dev.tickscope.server.store.ChunkStore;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Records")
final class MatchController {
    private static final int MAX_PAGE = 10_000;

    private final SessionStore sessions;
    private final ChunkStore chunks;

    MatchController(SessionStore sessions, ChunkStore chunks) {
        this.sessions = sessions;
        this.chunks = chunks;
    }

    @GetMapping("/api/v1/sessions/{id}/matches")
    @Operation(
            summary = "Search a stretch of ticks, with states folded into runs; go on from the tick after searchedTo")
    MatchPage listMatches(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String type,
            @RequestParam(required = false) @Nullable String peer,
            @RequestParam(required = false) @Nullable String entity,
            @RequestParam(required = false) @Nullable List<String> where,
            @RequestParam(required = false) @Nullable Long from,
            @RequestParam(defaultValue = "1000") int limit) {
        Session session = sessions.get(id);
        long first = from != null ? from : Objects.requireNonNullElse(session.firstTick(), 0L);
        var query = new RecordQuery(
                type == null ? null : RecordType.parse(type),
                peer,
                entity,
                first,
                Objects.requireNonNullElse(session.lastTick(), first - 1),
                where == null ? List.of() : where.stream().map(Where::parse).toList());
        List<ChunkStore.Listed> needed =
                chunks.needed(id, EnumSet.allOf(RecordType.class), query.from(), query.to()).stream()
                        .filter(chunk -> !chunk.isEcho())
                        .toList();
        return Search.page(needed, query, Parameters.limit(limit, MAX_PAGE));
    }
}
