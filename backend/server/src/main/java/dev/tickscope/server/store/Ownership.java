package dev.tickscope.server.store;

import dev.tickscope.server.database.Database;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Which instance may write to a session. It stays the owner after the session's end, which tells it whether another
 * has written there since.
 */
@Component
public final class Ownership {
    private final JdbcClient jdbc;
    private final Writes writes;
    private final String instance;

    Ownership(JdbcClient jdbc, Writes writes, Database database) {
        this.jdbc = jdbc;
        this.writes = writes;
        this.instance = database.instance();
    }

    String instance() {
        return instance;
    }

    /**
     * @throws NotFoundException when the session has been deleted
     * @throws TakenOverException when it is not this instance's
     */
    public void require(String id) {
        if (!isOwn(id).orElseThrow(() -> NotFoundException.session(id))) {
            throw new TakenOverException(id);
        }
    }

    public boolean owns(String id) {
        return isOwn(id).orElse(false);
    }

    private Optional<Boolean> isOwn(String id) {
        return jdbc.sql("select owner from sessions where id = ?")
                .param(id)
                .query((row, n) -> instance.equals(row.getString(1)))
                .optional();
    }

    /** Whether another instance is recording it, and still holds its lease. */
    public boolean isLiveElsewhere(String id) {
        return jdbc.sql("select count(*) > 0 from sessions s join instances i on i.id = s.owner"
                        + " where s.id = ? and s.status = 'LIVE' and i.id <> ?")
                .params(id, instance)
                .query(Boolean.class)
                .single();
    }

    /** The sessions that were live on an instance that is gone. */
    List<String> orphans() {
        return jdbc.sql("select id from sessions where status = 'LIVE'"
                        + " and (owner is null or (owner <> ? and owner not in (select id from instances)))")
                .param(instance)
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** Call it within a commit. The last owner can write nothing after that. */
    public void take(String id) {
        jdbc.sql("update sessions set owner = ?, stop_asked = false where id = ?")
                .params(instance, id)
                .update();
    }

    /** Its owner hears of this as of any change. */
    public void askToStop(String id) {
        writes.commit(
                id,
                () -> jdbc.sql("update sessions set stop_asked = true where id = ?")
                        .param(id)
                        .update());
    }

    public boolean isAskedToStop(String id) {
        return jdbc.sql(
                        "select count(*) > 0 from sessions where id = ? and owner = ? and stop_asked and status = 'LIVE'")
                .params(id, instance)
                .query(Boolean.class)
                .single();
    }
}
