package dev.tickscope.server.database;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The store on a PostgreSQL server, which any number of instances share. */
final class PostgresDatabase extends Database {

    private static final Duration WAIT_FOR_CONNECTION = Duration.ofSeconds(10);
    /** The server ends a silent instance's transaction after this, so that it cannot keep the others from writing. */
    private static final String SILENCE_IN_WRITE = "20s";

    private final HikariDataSource pool = new HikariDataSource();
    private final String location;
    /** Locks and channels belong to a whole database, which may hold a store in each of its schemas. */
    private final String channel;

    private final Membership membership;

    /** @param credentials those that the URL does not have */
    PostgresDatabase(String url, Properties credentials, Duration lease) throws SQLException {
        var options = new Properties();
        options.putAll(credentials);
        options.setProperty("ApplicationName", "tickscope");
        options.setProperty("connectTimeout", "5");
        options.setProperty("socketTimeout", "60");
        options.setProperty("tcpKeepAlive", "true");
        // From the first use of a statement on, bytes then arrive as they are, and not as twice as much hex.
        options.setProperty("prepareThreshold", "-1");
        var server = new DriverManagerDataSource(url, options);
        server.setDriverClassName(org.postgresql.Driver.class.getName());

        location = locationOf(url);
        channel = "tickscope_" + Integer.toHexString(checkedSchema(server).hashCode());
        pool.setDataSource(server);
        pool.setConnectionTimeout(WAIT_FOR_CONNECTION.toMillis());
        pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        membership = new Membership(
                server,
                instance(),
                channel,
                lease,
                () -> pool.getHikariPoolMXBean().softEvictConnections());
    }

    /** Without its parameters, which may hold the password. */
    static String locationOf(String url) {
        return url.replaceFirst("\\?.*", "");
    }

    private static String checkedSchema(DataSource server) throws SQLException {
        try (Connection connection = server.getConnection();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("select current_setting('server_encoding'), current_schema()")) {
            row.next();
            if (!row.getString(1).equals("UTF8")) {
                throw new SQLException("its encoding is " + row.getString(1) + ", and must be UTF8");
            }
            String schema = row.getString(2);
            if (schema == null) {
                throw new SQLException("its schema does not exist, or the user may not use it");
            }
            return schema;
        }
    }

    @Override
    public Connection getConnection() {
        requireReachable();
        try {
            return pool.getConnection();
        } catch (SQLException e) {
            throw StoreUnavailableException.lost(e);
        }
    }

    /** Spares every request the pool's long wait. */
    private void requireReachable() {
        if (membership.isCutOff()) {
            throw StoreUnavailableException.lost(null);
        }
    }

    @Override
    public void requireWritable(boolean adds) {
        requireReachable();
    }

    @Override
    public void beginWrite(JdbcClient transaction) {
        transaction
                .sql("select set_config('idle_in_transaction_session_timeout', ?, true), pg_advisory_xact_lock(?)")
                .params(SILENCE_IN_WRITE, (long) channel.hashCode())
                .query(row -> {});
    }

    @Override
    public void endWrite() {}

    @Override
    public void announce(JdbcClient transaction, String sessionId) {
        transaction
                .sql("select pg_notify(?, ?)")
                .params(channel, membership.noticeOf(sessionId))
                .query(row -> {});
    }

    @Override
    public void join(Consumer<String> listener) {
        membership.begin(listener);
    }

    /** Autovacuum sees to it. */
    @Override
    public long shrink() {
        return 0;
    }

    @Override
    public long size() {
        return JdbcClient.create(new Statements(this))
                .sql(
                        "select sum(pg_total_relation_size(c.oid)) from pg_class c join pg_namespace n on n.oid = c.relnamespace"
                                + " where c.relkind = 'r' and n.nspname = current_schema()")
                .query(Long.class)
                .single();
    }

    @Override
    public String location() {
        return location;
    }

    @Override
    String dialect() {
        return "postgresql";
    }

    @Override
    public void close() {
        membership.end();
        pool.close();
    }
}
