package dev.tickscope.recording.chunk;

import org.jspecify.annotations.Nullable;

/** Some bytes are not a whole chunk that this version can read. */
public final class DamagedChunkException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DamagedChunkException(String reason) {
        this(reason, null);
    }

    DamagedChunkException(String reason, @Nullable Throwable cause) {
        super("unreadable chunk: " + reason, cause);
    }

    static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new DamagedChunkException(otherwise);
        }
    }
}
