package dev.tickscope.server.database;

import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCreator;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Runs the store's SQL so that an outage looks the same on both databases. */
final class Statements extends JdbcTemplate {
    Statements(Database database) {
        super(database);
    }

    /** A read gets a second try: somebody's failed write may have closed the file, or the connection was stale. */
    @Override
    public <T extends @Nullable Object> T query(
            PreparedStatementCreator statement,
            @Nullable PreparedStatementSetter values,
            ResultSetExtractor<T> reader) {
        try {
            return super.query(statement, values, reader);
        } catch (StoreUnavailableException e) {
            if (TransactionSynchronizationManager.isActualTransactionActive()) {
                throw e;
            }
            return super.query(statement, values, reader);
        }
    }

    @Override
    protected DataAccessException translateException(String task, @Nullable String sql, SQLException failure) {
        Optional<StoreUnavailableException> outage = StoreUnavailableException.behind(failure);
        if (outage.isPresent()) {
            throw outage.get();
        }
        return super.translateException(task, sql, failure);
    }
}
