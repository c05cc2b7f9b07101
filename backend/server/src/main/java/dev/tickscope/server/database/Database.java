package dev.tickscope.server.database;

import java.sql.Connection;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Where the store's tables are: its connections, and all that H2 and PostgreSQL do differently. */
public abstract sealed class Database extends AbstractDataSource implements AutoCloseable
        permits H2Database, PostgresDatabase {
    private final String instance = UUID.randomUUID().toString();

    /** Names this run of the service among all that use, or have used, the database. */
    public final String instance() {
        return instance;
    }

    /** Words for a user, without any password. */
    public abstract String location();

    /** The bytes that it takes on its disk. */
    public abstract long size();

    /**
     * Call it before a transaction that writes.
     *
     * @param adds false for one that may use the room which is kept for deleting
     * @throws StoreUnavailableException when it is known that the write would fail
     */
    public abstract void requireWritable(boolean adds);

    /** Call it first in each transaction that writes. It returns once no other instance has one. */
    public abstract void beginWrite(JdbcClient transaction);

    /** Call it after each commit. Once it returns, the commit outlives the process. */
    public abstract void endWrite();

    /** Tells the other instances, if and when the transaction commits. */
    public abstract void announce(JdbcClient transaction, String sessionId);

    /** Joins the other instances, once the schema exists. The listener gets the sessions that they change. */
    public abstract void join(Consumer<String> listener);

    /** Hands a little unused space back to the disk, and gives the size of the file that it shrinks, if any. Call it between transactions. */
    public abstract long shrink();

    /** The folder of the migrations that are for it alone. */
    abstract String dialect();

    @Override
    public final Connection getConnection(String user, String password) {
        throw new UnsupportedOperationException("the store has one user");
    }

    @Override
    public abstract void close();
}
