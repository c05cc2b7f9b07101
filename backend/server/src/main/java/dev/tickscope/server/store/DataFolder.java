package dev.tickscope.server.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickscope.recording.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that holds the database, locked for this process. */
public final class DataFolder implements AutoCloseable {
    // Without WRITE_DELAY=0, a crash loses the last commits. We close the database after the runs have stopped.
    private static final String H2_SETTINGS =
            ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0;LOCK_TIMEOUT=30000";

    private final Path path;
    private final FileChannel lock;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    public static DataFolder open(Path folder) {
        Path path = folder.toAbsolutePath().normalize();
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InvalidInputException("the data folder " + path + " is a file");
        }
        try {
            Files.createDirectories(path);
            FileChannel lock = FileChannel.open(path.resolve("tickscope.lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new InvalidInputException("another Tickscope is using the data folder " + path
                        + "; stop it, or choose another with --data");
            }
            return new DataFolder(path, lock);
        } catch (IOException e) {
            throw new InvalidInputException("cannot write to the data folder " + path + ": " + e.getMessage(), e);
        }
    }

    public Path path() {
        return path;
    }

    /** H2 closes its file when a thread is interrupted in it, so never interrupt a thread that uses this. */
    public HikariDataSource connect() {
        var pool = new HikariDataSource();
        pool.setJdbcUrl("jdbc:h2:" + EscapedFilePath.of(path.resolve("tickscope")) + H2_SETTINGS);
        pool.setUsername("tickscope");
        return pool;
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
