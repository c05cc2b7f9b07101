package dev.tickscope.server.database;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCreator;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Runs the store's SQL so that both databases take the same text, and an outage looks the same on both. */
public final class Statements extends JdbcTemplate {
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");

    Statements(Database database) {
        super(database);
    }

    /** PostgreSQL's text holds neither NUL nor half a surrogate pair, so each becomes the replacement character. */
    public static String storable(String text) {
        return UNSTORABLE.matcher(text).replaceAll("\uFFFD");
    }

    @Override
    protected PreparedStatementSetter newArgPreparedStatementSetter(@Nullable Object @Nullable [] values) {
        return super.newArgPreparedStatementSetter(
                values == null
                        ? null
                        : Arrays.stream(values)
                                .map(value -> value instanceof String text ? storable(text) : value)
                                .toArray());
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
