package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A file that appears whole or not at all. An older file of its name stays until then. */
final class OutputFile implements AutoCloseable {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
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

    /** Refuses to replace a file that the command reads. */
    static OutputFile otherThan(List<Path> inputs, Path target) {
        for (Path input : inputs) {
            try {
                if (Files.exists(target) && Files.exists(input) && Files.isSameFile(input, target)) {
                    throw new InvalidInputException("cannot write " + target + ": it is an input of this command");
                }
            } catch (IOException e) {
                throw new InvalidInputException("cannot write " + target + ": " + UserFiles.reason(e), e);
            }
        }
        return new OutputFile(target);
    }

    Path target() {
        return target;
    }

    void write(Content content) {
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial), BUFFER_BYTES)) {
                content.writeTo(out);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void write(byte[] bytes) {
        write(out -> out.write(bytes));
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
