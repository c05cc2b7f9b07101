package dev.tickscope.server.sweeps;

import static dev.tickscope.recording.RecordJson.MAPPER;

import dev.tickscope.recording.sweep.Cell;
import dev.tickscope.recording.sweep.Grid;
import dev.tickscope.server.store.Writes;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finished sweeps. They go when their session is deleted. */
@Component
final class SweepStore {
    private static final RowMapper<Sweep> SWEEP = (row, n) -> Sweep.complete(
            row.getString("id"),
            row.getString("session_id"),
            row.getObject("created_at", OffsetDateTime.class).toInstant(),
            MAPPER.readValue(row.getString("grid"), Grid.class),
            List.of(MAPPER.readValue(row.getString("cells"), Cell[].class)));

    private final JdbcClient jdbc;
    private final Writes writes;

    SweepStore(JdbcClient jdbc, Writes writes) {
        this.jdbc = jdbc;
        this.writes = writes;
    }

    void add(Sweep sweep) {
        writes.commit(
                () -> jdbc.sql("insert into sweeps (id, session_id, created_at, grid, cells) values (?, ?, ?, ?, ?)")
                        .params(
                                sweep.id(),
                                sweep.session(),
                                sweep.createdAt().atOffset(ZoneOffset.UTC),
                                MAPPER.writeValueAsString(sweep.grid()),
                                MAPPER.writeValueAsString(sweep.cells()))
                        .update());
    }

    Optional<Sweep> find(String id) {
        return jdbc.sql("select * from sweeps where id = ?")
                .param(id)
                .query(SWEEP)
                .optional();
    }

    /** Without their cells. */
    List<Sweep> of(String session) {
        return jdbc.sql("select id, session_id, created_at, grid, '[]' as cells from sweeps where session_id = ?")
                .param(session)
                .query(SWEEP)
                .list();
    }

    void delete(String id) {
        writes.commit(
                () -> jdbc.sql("delete from sweeps where id = ?").param(id).update());
    }
}
