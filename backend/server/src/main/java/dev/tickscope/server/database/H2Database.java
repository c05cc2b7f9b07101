package dev.tickscope.server.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.unit.DataSize;

/** The store in the data folder, for one instance. It outlives a failed write by opening its file again. */
final class H2Database extends Database {
    private static final Logger LOG = LoggerFactory.getLogger(H2Database.class);
    /** Each failed write costs the readers their cache, so a disk that claims to have room is not tried more often. */
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(2);
    /** What opening the file for writing may need. */
    private static final long ROOM_TO_OPEN = 1 << 20;

    private final DataFolder folder;
    private final long reserve;
    private final Compaction compaction = new Compaction();

    private H2File file;
    private boolean closed;
    private @Nullable StoreUnavailableException lastFailure;
    private long failedAt;

    /** @param reserve the free space on the disk below which only deleting is allowed */
    H2Database(DataFolder folder, DataSize reserve) throws SQLException {
        this.folder = folder;
        this.reserve = reserve.toBytes();
        folder.lock();
        file = open();
    }

    private H2File open() throws SQLException {
        try {
            return new H2File(folder.path(), false);
        } catch (SQLException e) {
            noteFailure(StoreUnavailableException.behind(e).orElseThrow(() -> e));
            return new H2File(folder.path(), true);
        }
    }

    private void reopen() {
        file.close();
        try {
            file = open();
        } catch (SQLException e) {
            throw StoreUnavailableException.behind(e).orElseGet(() -> StoreUnavailableException.lost(e));
        }
    }

    private void noteFailure(StoreUnavailableException failure) {
        LOG.debug("The database's file could not be written", failure);
        lastFailure = failure;
        failedAt = System.nanoTime();
    }

    private synchronized H2File working() {
        if (closed) {
            throw StoreUnavailableException.lost(null);
        }
        if (file.hasFailed()) {
            Optional.ofNullable(file.store().getPanicException())
                    .flatMap(StoreUnavailableException::behind)
                    .ifPresent(this::noteFailure);
            reopen();
        }
        return file;
    }

    @Override
    public Connection getConnection() {
        try {
            return working().connect();
        } catch (SQLException e) {
            throw StoreUnavailableException.lost(e);
        }
    }

    @Override
    public synchronized void requireWritable(boolean adds) {
        boolean readOnly = working().store().isReadOnly();
        long room = room();
        long needed = Math.max(adds ? reserve : 0, readOnly ? ROOM_TO_OPEN : 0);
        if (room < needed) {
            throw StoreUnavailableException.full(
                    "it has " + (room >> 10) + " KiB free, and keeps " + (needed >> 10) + " in reserve", null);
        }
        if (readOnly && !failedJustNow()) {
            reopen();
        }
        if (lastFailure != null && failedJustNow()) {
            throw lastFailure;
        }
    }

    private boolean failedJustNow() {
        return lastFailure != null && System.nanoTime() - failedAt < PAUSE_AFTER_FAILURE.toNanos();
    }

    private long room() {
        return folder.path().toFile().getUsableSpace();
    }

    @Override
    public void beginWrite(JdbcClient transaction) {
        compaction.takeTurn(working().store());
    }

    @Override
    public boolean shrink() {
        requireWritable(false);
        return Compaction.shrink(working().store(), room());
    }

    @Override
    public long size() {
        return working().store().getFileStore().size();
    }

    @Override
    public void announce(JdbcClient transaction, String sessionId) {}

    @Override
    public void join(Consumer<String> listener) {}

    @Override
    public String location() {
        return folder.path().toString();
    }

    @Override
    String dialect() {
        return "h2";
    }

    @Override
    public synchronized void close() {
        closed = true;
        file.close();
    }
}
