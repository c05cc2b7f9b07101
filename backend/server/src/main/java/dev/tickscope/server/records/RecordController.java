package dev.tickscope.server.records;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.server.http.Parameters;
import dev.tickscope.server.store.SessionStore;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sessions/{id}")
@Tag(name = "Records")
final class RecordController {
    private static final int MAX_PAGE = 10_000;
    private static final int MAX_COUNT = 100_000;
    private static final double MIN_CELL = 0.001;

    record RecordCount(long count, boolean more) {}

    private final SessionStore sessions;
    private final RecordReads reads;
    private final HeatMaps heatMaps;

    RecordController(SessionStore sessions, RecordReads reads, HeatMaps heatMaps) {
        this.sessions = sessions;
        this.reads = reads;
        this.heatMaps = heatMaps;
    }

    @GetMapping("/records")
    @Operation(summary = "List records in tick order; each where is PATH OP VALUE, such as fields.health<100")
    RecordPage listRecords(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String type,
            @RequestParam(required = false) @Nullable String peer,
            @RequestParam(required = false) @Nullable String entity,
            @RequestParam(required = false) @Nullable Long from,
            @RequestParam(required = false) @Nullable Long to,
            @RequestParam(required = false) @Nullable List<String> where,
            @RequestParam(defaultValue = "1000") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        RecordQuery query = query(type, peer, entity, from, to, where);
        return reads.page(sessions.get(id).id(), query, Cursors.parse(cursor), Parameters.limit(limit, MAX_PAGE));
    }

    @GetMapping("/heat")
    @Operation(summary = "Count records by where they happened, in cubes whose side is cell; add up the pages")
    HeatPage getHeat(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String type,
            @RequestParam(required = false) @Nullable String peer,
            @RequestParam(required = false) @Nullable String entity,
            @RequestParam(required = false) @Nullable Long from,
            @RequestParam(required = false) @Nullable Long to,
            @RequestParam(required = false) @Nullable List<String> where,
            @RequestParam double cell,
            @RequestParam(defaultValue = "10000") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        if (!(cell >= MIN_CELL && Double.isFinite(cell))) {
            throw new InvalidInputException("cell is " + cell + "; it must be a length of at least " + MIN_CELL);
        }
        RecordQuery query = query(type, peer, entity, from, to, where);
        return heatMaps.page(sessions.get(id), query, Cursors.parse(cursor), Parameters.limit(limit, MAX_PAGE), cell);
    }

    @GetMapping("/ticks/{tick}")
    @Operation(summary = "Get everything in force at a tick")
    RecordList getTick(
            @PathVariable String id,
            @PathVariable long tick,
            @RequestParam(required = false) @Nullable String type,
            @RequestParam(required = false) @Nullable String peer,
            @RequestParam(required = false) @Nullable String entity) {
        sessions.get(id).requireTick(tick);
        return new RecordList(reads.inForce(id, tick, parseType(type), peer, entity));
    }

    @GetMapping("/records/count")
    @Operation(summary = "Count the records that the same filters match, up to 100,000; more says if there are others")
    RecordCount countRecords(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String type,
            @RequestParam(required = false) @Nullable String peer,
            @RequestParam(required = false) @Nullable String entity,
            @RequestParam(required = false) @Nullable Long from,
            @RequestParam(required = false) @Nullable Long to,
            @RequestParam(required = false) @Nullable List<String> where) {
        RecordQuery query = query(type, peer, entity, from, to, where);
        long count =
                reads.stream(sessions.get(id).id(), query).limit(MAX_COUNT + 1).count();
        return new RecordCount(Math.min(count, MAX_COUNT), count > MAX_COUNT);
    }

    private static RecordQuery query(
            @Nullable String type,
            @Nullable String peer,
            @Nullable String entity,
            @Nullable Long from,
            @Nullable Long to,
            @Nullable List<String> where) {
        var query = new RecordQuery(
                parseType(type),
                peer,
                entity,
                from == null ? Long.MIN_VALUE : from,
                to == null ? Long.MAX_VALUE : to,
                where == null ? List.of() : where.stream().map(Where::parse).toList());
        if (query.from() > query.to()) {
            throw new InvalidInputException("from is " + from + ", which is after to, " + to);
        }
        return query;
    }

    private static @Nullable RecordType parseType(@Nullable String type) {
        return type == null ? null : RecordType.parse(type);
    }
}
