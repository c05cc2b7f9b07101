package dev.tickscope.server.backup;

import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The tables that a backup copies row by row. */
record Tables(Table sessions, Table index, Map<String, Table> ofSession) {
    /** Snapshots and surveys stay behind, as they are made again when needed. So the rules' version does too. */
    static Tables in(JdbcClient jdbc) {
        return new Tables(
                new Table(jdbc, "sessions", "owner", "stop_asked", "ended_at", "rules_version"),
                new Table(jdbc, "session_chunks"),
                Map.of(
                        "notes", new Table(jdbc, "notes", "id"),
                        "sweeps", new Table(jdbc, "sweeps"),
                        "ingest_writers", new Table(jdbc, "ingest_writers"),
                        "awaited_files", new Table(jdbc, "awaited_files")));
    }
}
