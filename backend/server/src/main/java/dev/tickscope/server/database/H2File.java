package dev.tickscope.server.database;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.springframework.jdbc.support.JdbcUtils;

/** One opening of the H2 file. H2 closes it when a thread is interrupted in it, so never interrupt one that uses it. */
final class H2File implements AutoCloseable {
    // Without WRITE_DELAY=0, a crash loses the last commits. We close the database after the runs have stopped.
    private static final String SETTINGS =
            ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0;LOCK_TIMEOUT=30000";
    private static final String READ_ONLY_SETTINGS = ";ACCESS_MODE_DATA=r;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";
    private static final String USER = "tickscope";

    /** H2 keeps the file open for as long as any connection is. */
    private final Connection first;

    private final org.h2.engine.Database engine;
    private final MVStore store;
    private final HikariDataSource pool = new HikariDataSource();

    H2File(Path folder, boolean readOnly) throws SQLException {
        String url = "jdbc:h2:" + EscapedFilePath.of(folder.resolve("tickscope"))
                + (readOnly ? READ_ONLY_SETTINGS : SETTINGS);
        first = new org.h2.Driver().connect(url + ";USER=" + USER, new Properties());
        engine = ((SessionLocal) first.unwrap(JdbcConnection.class).getSession()).getDatabase();
        store = engine.getStore().getMvStore();
        pool.setJdbcUrl(url);
        pool.setUsername(USER);
        // A pool that fills itself in the background would open the file again behind our back.
        pool.setMinimumIdle(0);
    }

    Connection connect() throws SQLException {
        return pool.getConnection();
    }

    MVStore store() {
        return store;
    }

    /** After a failed write, H2 answers nothing until the file has been opened again. */
    boolean hasFailed() {
        return store.getPanicException() != null || store.isClosed();
    }

    @Override
    public void close() {
        pool.close();
        if (hasFailed()) {
            engine.shutdownImmediately();
        }
        JdbcUtils.closeConnection(first);
    }
}
