package dev.tickscope.server.database;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tickscope.recording.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The folder that holds the H2 database. Instances whose store is elsewhere may share one. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private @Nullable FileChannel lock;

    private DataFolder(Path path) {
        this.path = path;
    }

    public static DataFolder open(Path folder) {
        Path path = folder.toAbsolutePath().normalize();
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InvalidInputException("the data folder " + path + " is a file");
        }
        try {
            return new DataFolder(Files.createDirectories(path));
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    /** Keeps other processes out until it is closed. */
    void lock() {
        try {
            lock = FileChannel.open(path.resolve("tickscope.lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                throw new InvalidInputException("another Tickscope is using the data folder " + path
                        + "; stop it, or choose another with --data");
            }
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    private static InvalidInputException unwritable(Path path, IOException cause) {
        return new InvalidInputException("cannot write to the data folder " + path + ": " + cause.getMessage(), cause);
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
