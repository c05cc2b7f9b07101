package dev.tickscope.server.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.unit.DataSize;

/** The store in the data folder, for one instance. It outlives a failed write by opening its file again. */
final class H2Database extends Database {
    private static final Logger LOG = LoggerFactory.getLogger(H2Database.class);
    /** A failed write breaks off backups and empties the cache, so the pause after one doubles while they go on. */
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);

    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    /** With less, not even a deletion is tried. */
    private static final long LEAST_ROOM = 1 << 20;

    private final DataFolder folder;
    private final long reserve;
    private final Compaction compaction = new Compaction();

    private H2File file;
    /** Of the latest transaction, which must fail if the file has been opened again since. */
    private @Nullable MVStore writing;

    private boolean closed;
    private @Nullable StoreUnavailableException lastFailure;
    private long failedAt;
    private long roomAtFailure;
    private long pauseNanos;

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
        long since = System.nanoTime() - failedAt;
        if (lastFailure == null || since > 2 * LONGEST_PAUSE.toNanos()) {
            pauseNanos = FIRST_PAUSE.toNanos();
        } else if (since > FIRST_PAUSE.toNanos()) {
            pauseNanos = Math.min(2 * pauseNanos, LONGEST_PAUSE.toNanos());
        }
        lastFailure = failure;
        failedAt = System.nanoTime();
        roomAtFailure = room();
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
        long needed = Math.max(adds ? reserve : 0, LEAST_ROOM);
        if (room < needed) {
            throw StoreUnavailableException.full(
                    "it has " + (room >> 10) + " KiB free, and keeps " + (needed >> 10) + " in reserve", null);
        }
        if (readOnly && !isPausing()) {
            reopen();
        }
        if (lastFailure != null && isPausing()) {
            throw lastFailure;
        }
    }

    /** Room that has been made cuts a long pause short. Under a quota, the disk claims to have room all along. */
    private boolean isPausing() {
        long pause = room() > roomAtFailure + LEAST_ROOM ? FIRST_PAUSE.toNanos() : pauseNanos;
        return lastFailure != null && System.nanoTime() - failedAt < pause;
    }

    private long room() {
        return folder.path().toFile().getUsableSpace();
    }

    @Override
    public void beginWrite(JdbcClient transaction) {
        writing = working().store();
        compaction.takeTurn(writing);
    }

    @Override
    public void endWrite() {
        StoreHeader.pointAtNewestBlock(Objects.requireNonNull(writing));
    }

    @Override
    public long shrink() {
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
