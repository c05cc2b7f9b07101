package dev.tickscope.server.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * An instance's place among those that share PostgreSQL. On a connection and a thread of its own, it renews its row in
 * {@code instances}, removes the rows that have not been renewed for a whole lease, and hears what the others change.
 */
final class Membership {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
    private static final int RENEWALS_PER_LEASE = 5;
    private static final int LISTEN_MILLIS = 100;
    private static final int RECONNECT_MILLIS = 250;
    private static final int ANSWER_MILLIS = 10_000;

    private final DataSource server;
    private final String instance;
    private final String channel;
    private final Duration lease;
    private final Runnable onReturn;
    private final CountDownLatch stop = new CountDownLatch(1);
    private CompletableFuture<Void> ended = CompletableFuture.completedFuture(null);
    private volatile boolean cutOff;
    /** Those that were live at the last renewal. */
    private List<String> live = List.of();

    /** @param onReturn runs when the server can be reached again */
    Membership(DataSource server, String instance, String channel, Duration lease, Runnable onReturn) {
        this.server = server;
        this.instance = instance;
        this.channel = channel;
        this.lease = lease;
        this.onReturn = onReturn;
    }

    /** It has its row when this returns, so no other instance takes its first sessions for orphans. */
    void begin(Consumer<String> listener) {
        renew(JdbcClient.create(server));
        ended = CompletableFuture.runAsync(
                () -> stayConnected(listener), task -> new Thread(task, "membership").start());
    }

    boolean isCutOff() {
        return cutOff;
    }

    String noticeOf(String sessionId) {
        return instance + " " + sessionId;
    }

    private void stayConnected(Consumer<String> listener) {
        do {
            try (Connection connection = server.getConnection()) {
                attend(connection, listener);
            } catch (SQLException | DataAccessException e) {
                // A server that only refuses this write, as when its disk is full, can still be read.
                boolean lost = !(e instanceof DataAccessException)
                        || StoreUnavailableException.behind(e)
                                .filter(why -> !why.isFull())
                                .isPresent();
                if (lost && !cutOff) {
                    LOG.warn("The connection to the database is lost: {}", e.getMessage());
                }
                cutOff = lost;
            } catch (RuntimeException | OutOfMemoryError e) {
                LOG.error("The instance's lease was not renewed, and is tried again", e);
            }
        } while (!Chore.awaitStop(stop, Duration.ofMillis(RECONNECT_MILLIS)));
    }

    private void attend(Connection connection, Consumer<String> listener) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, ANSWER_MILLIS);
        var jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        jdbc.sql("listen " + channel).update();
        if (cutOff) {
            onReturn.run();
            cutOff = false;
            LOG.warn("The connection to the database is back");
        }
        // Notices that were sent while nobody listened are gone.
        Set<String> missed = new LinkedHashSet<>(live);
        renew(jdbc);
        missed.addAll(live);
        missed.forEach(id -> tell(listener, id));

        long connectedAt = System.nanoTime();
        long renewedAt = connectedAt;
        while (stop.getCount() > 0) {
            for (PGNotification notice : connection.unwrap(PGConnection.class).getNotifications(LISTEN_MILLIS)) {
                String[] senderAndSession = notice.getParameter().split(" ", 2);
                if (senderAndSession.length == 2 && !senderAndSession[0].equals(instance)) {
                    tell(listener, senderAndSession[1]);
                }
            }
            long now = System.nanoTime();
            if (now - renewedAt > lease.toNanos() / RENEWALS_PER_LEASE) {
                renew(jdbc);
                renewedAt = now;
                // After an outage of the server every lease has run out, and the others need time to come back.
                if (now - connectedAt > lease.toNanos()) {
                    jdbc.sql("delete from instances where leased_until < now()").update();
                }
            }
        }
        jdbc.sql("delete from instances where id = ?").param(instance).update();
    }

    /** By the server's clock, so the instances' clocks need not agree. */
    private void renew(JdbcClient jdbc) {
        jdbc.sql("insert into instances (id, leased_until) values (?, now() + ? * interval '1 millisecond')"
                        + " on conflict (id) do update set leased_until = excluded.leased_until")
                .params(instance, (double) lease.toMillis())
                .update();
        live = jdbc.sql("select id from sessions where status = 'LIVE'")
                .query((row, n) -> row.getString(1))
                .list();
    }

    private static void tell(Consumer<String> listener, String sessionId) {
        try {
            listener.accept(sessionId);
        } catch (RuntimeException e) {
            LOG.warn("A change to session {} was not followed: {}", sessionId, e.getMessage());
        }
    }

    void end() {
        stop.countDown();
        ended.join();
    }
}
