package dev.tickscope.server.findings;

import static dev.tickscope.recording.RecordJson.MAPPER;

import dev.tickscope.recording.chunk.FieldCatalogue.KnownField;
import dev.tickscope.recording.findings.Finder;
import dev.tickscope.recording.findings.Finding;
import dev.tickscope.server.store.Session;
import dev.tickscope.server.store.Writes;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the surveys of sessions that have ended. */
@Component
final class SurveyStore {
    private final JdbcClient jdbc;
    private final Writes writes;

    SurveyStore(JdbcClient jdbc, Writes writes) {
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** Empty when there is none, or it was made by other rules or of fewer records. */
    Optional<Survey.Result> find(Session session) {
        return jdbc.sql("select findings, fields from surveys where session_id = ? and stamp = ?")
                .params(session.id(), stamp(session))
                .query((row, n) -> new Survey.Result(
                        List.of(MAPPER.readValue(row.getString(1), Finding[].class)),
                        List.of(MAPPER.readValue(row.getString(2), KnownField[].class))))
                .optional();
    }

    /** Does nothing when the session has been deleted. */
    void save(Session session, Survey.Result result) {
        String findings = MAPPER.writeValueAsString(result.findings());
        String fields = MAPPER.writeValueAsString(result.fields());
        writes.commit(() -> {
            jdbc.sql("delete from surveys where session_id = ?")
                    .param(session.id())
                    .update();
            jdbc.sql("insert into surveys (session_id, stamp, findings, fields)"
                            + " select id, ?, ?, ? from sessions where id = ?")
                    .params(stamp(session), findings, fields, session.id())
                    .update();
        });
    }

    private static String stamp(Session session) {
        return Finder.RULES_VERSION + ":" + session.recordCount();
    }
}
