package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.atomic.AtomicInteger;

/** A file that appears whole or not at all. An older file of its name stays until then. */
final class OutputFile implements AutoCloseable {
    interface Content {
        /** Returns how many records it wrote. */
        long writeTo(OutputStream out) throws IOException;
    }

    private static final int BUFFER_BYTES = 1 << 16;

    private static final AtomicInteger OPENED = new AtomicInteger();

    private final Path target;
    private final Path partial;

    /** Fails at once if the file could not be written, before any work is spent on its content. */
    OutputFile(Path target) {
        if (Files.isDirectory(target)) {
            throw new InvalidInputException("cannot write " + target + ": it is a folder");
        }
        this.target = target;
        partial = target.resolveSibling(
                ".tickscope-" + ProcessHandle.current().pid() + "-" + OPENED.incrementAndGet() + ".part");
        // For Ctrl-C, which skips close().
        partial.toFile().deleteOnExit();
        try {
            Files.write(partial, new byte[0]);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    long write(Content content) {
        try {
            long records;
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial), BUFFER_BYTES)) {
                records = content.writeTo(out);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            return records;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void write(byte[] bytes) {
        write(out -> {
            out.write(bytes);
            return bytes.length;
        });
    }

    @Override
    public void close() {
        try {
            Files.deleteIfExists(partial);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private InvalidInputException failure(IOException cause) {
        return new InvalidInputException("cannot write " + target + ": " + UserFiles.reason(cause), cause);
    }
}
