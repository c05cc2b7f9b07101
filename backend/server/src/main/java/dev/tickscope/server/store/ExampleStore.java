package dev.tickscope.server.store;

import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Remembers which examples this data folder is still owed, even when its first start was cut short. */
@Component
public final class ExampleStore {
    private final JdbcClient jdbc;
    private final Writes writes;

    public record Owed(String name, Instant createdAt) {}

    ExampleStore(JdbcClient jdbc, Writes writes) {
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** The first call ever fixes the list, and dates the examples so that sessions list them in this order. */
    public List<Owed> owed(List<String> names) {
        writes.commit(() -> {
            if (jdbc.sql("select count(*) from examples").query(Long.class).single() == 0) {
                long createdAt = SessionRows.micros(Instant.now());
                for (String name : names) {
                    jdbc.sql("insert into examples (name, created_at, recorded) values (?, ?, false)")
                            .params(name, createdAt--)
                            .update();
                }
            }
        });
        return jdbc.sql("select name, created_at from examples where not recorded order by created_at desc")
                .query((row, n) -> new Owed(row.getString(1), SessionRows.instant(row.getLong(2))))
                .list();
    }

    public void markRecorded(String name) {
        writes.commit(() -> jdbc.sql("update examples set recorded = true where name = ?")
                .param(name)
                .update());
    }
}
