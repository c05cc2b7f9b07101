package dev.tickscope.server.database;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.transaction.TransactionSystemException;

/** The database cannot do this now, for a cause outside the service. The message is shown as it is. */
public final class StoreUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private static final Set<Integer> H2_CLOSED =
            Set.of(ErrorCode.DATABASE_IS_CLOSED, ErrorCode.DATABASE_CALLED_AT_SHUTDOWN, ErrorCode.OBJECT_CLOSED);
    /** A broken connection, a server that is stopping or short of something, and a transaction that it gave up on. */
    private static final Pattern LOST_STATES = Pattern.compile("08...|57P0.|53...|25P03|25006");

    private static final String DISK_FULL_STATE = "53100";

    private final boolean full;

    private StoreUnavailableException(String message, boolean full, @Nullable Throwable cause) {
        super(message, cause);
        this.full = full;
    }

    static StoreUnavailableException full(String detail, @Nullable Throwable cause) {
        return new StoreUnavailableException(
                "the store's disk is full or cannot be written (" + detail + "); delete sessions or make room",
                true,
                cause);
    }

    static StoreUnavailableException lost(@Nullable Throwable cause) {
        return new StoreUnavailableException(
                "the connection to the database is lost; try again once the database is back", false, cause);
    }

    /** Empty when the failure has another cause. */
    public static Optional<StoreUnavailableException> behind(Throwable failure) {
        StoreUnavailableException found = null;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof StoreUnavailableException known) {
                return Optional.of(known);
            }
            if (isFailedWrite(cause)) {
                return Optional.of(full(
                        String.valueOf(
                                NestedExceptionUtils.getMostSpecificCause(cause).getMessage()),
                        failure));
            }
            if (isLoss(cause)) {
                found = lost(failure);
            }
        }
        return Optional.ofNullable(found);
    }

    private static boolean isFailedWrite(Throwable cause) {
        return (cause instanceof MVStoreException h2 && h2.getErrorCode() == DataUtils.ERROR_WRITING_FAILED)
                || (cause instanceof SQLException sql && DISK_FULL_STATE.equals(sql.getSQLState()));
    }

    private static boolean isLoss(Throwable cause) {
        return (cause instanceof MVStoreException h2 && h2.getErrorCode() == DataUtils.ERROR_CLOSED)
                || cause instanceof SQLTransientConnectionException
                // A commit or rollback on a connection that the pool has closed, which it reports with no state.
                || cause instanceof TransactionSystemException
                || (cause instanceof SQLException sql
                        && (H2_CLOSED.contains(sql.getErrorCode())
                                || LOST_STATES
                                        .matcher(String.valueOf(sql.getSQLState()))
                                        .matches()));
    }

    /** Whether it lacks room, and not a connection. */
    public boolean isFull() {
        return full;
    }
}
