package dev.tickscope.server.runs;

import dev.tickscope.server.store.Writes;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What each run has set out to do, where every instance can read it. */
@Component
final class PlanStore {
    private final JdbcClient jdbc;
    private final Writes writes;

    PlanStore(JdbcClient jdbc, Writes writes) {
        this.jdbc = jdbc;
        this.writes = writes;
    }

    void add(Plan plan) {
        writes.commit(() -> jdbc.sql(
                        "insert into plans (session_id, first_tick, ticks, began) select id, ?, ?, ? from sessions where id = ?")
                .params(plan.firstTick(), plan.ticks(), plan.began().toEpochMilli(), plan.id())
                .update());
    }

    /** Oldest first. */
    List<Plan> underWay() {
        return jdbc.sql(
                        "select p.* from sessions s join plans p on p.session_id = s.id where s.status = 'LIVE' order by p.began")
                .query((row, n) -> new Plan(
                        row.getString("session_id"),
                        row.getInt("first_tick"),
                        row.getInt("ticks"),
                        Instant.ofEpochMilli(row.getLong("began"))))
                .list();
    }
}
