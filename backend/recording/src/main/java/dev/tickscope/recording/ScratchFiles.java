package dev.tickscope.recording;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Room on disk for what is too large for the heap. */
public final class ScratchFiles {
    private ScratchFiles() {}

    /** An empty file, which goes when it is closed. */
    public static FileChannel open() throws IOException {
        return FileChannel.open(
                Files.createTempFile("tickscope", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }
}
