package dev.tickscope.server.store;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Remembers which examples this store is still owed, even when its first start was cut short. */
@Component
public final class ExampleStore {
    private final JdbcClient jdbc;
    private final Writes writes;
    private final Ownership ownership;

    public record Owed(String name, Instant createdAt) {}

    ExampleStore(JdbcClient jdbc, Writes writes, Ownership ownership) {
        this.ownership = ownership;
        this.jdbc = jdbc;
        this.writes = writes;
    }

    /** The first call ever fixes the list, and dates the examples so that sessions list them in this order. */
    public List<Owed> owed(List<String> names) {
        if (!names.isEmpty() && isFirstStart()) {
            writes.commit(() -> list(names));
        }
        return jdbc.sql("select name, created_at from examples where not recorded order by created_at desc")
                .query((row, n) -> new Owed(row.getString(1), SessionRows.instant(row.getLong(2))))
                .list();
    }

    private boolean isFirstStart() {
        return jdbc.sql("select count(*) from examples").query(Long.class).single() == 0;
    }

    private void list(List<String> names) {
        // Another instance may have been quicker.
        if (isFirstStart()) {
            long createdAt = SessionRows.micros(Instant.now());
            for (String name : names) {
                jdbc.sql("insert into examples (name, created_at, recorded) values (?, ?, false)")
                        .params(name, createdAt--)
                        .update();
            }
        }
    }

    /** False when it has been recorded, or another instance is at it. */
    public boolean claim(String name) {
        var claimed = new AtomicBoolean();
        writes.commit(() -> claimed.set(jdbc.sql("update examples set recorder = ? where name = ? and not recorded"
                                + " and (recorder is null or recorder not in (select id from instances))")
                        .params(ownership.instance(), name)
                        .update()
                > 0));
        return claimed.get();
    }

    public void markRecorded(String name) {
        writes.commit(() -> jdbc.sql("update examples set recorded = true where name = ?")
                .param(name)
                .update());
    }
}
