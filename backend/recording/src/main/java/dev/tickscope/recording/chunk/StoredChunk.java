package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordType;
import java.util.Arrays;

/** A chunk wherever it is kept. Readers ask for the summary and the bytes only when they need them. */
public interface StoredChunk {
    RecordType type();

    /** The lowest tick of its rows. A completion counts at the tick of the record that it completes. */
    long firstTick();

    long lastTick();

    /**
     * The last tick that any of its rows may cover: at least {@link #lastTick} and every {@code endTick}. It is
     * {@code Long.MAX_VALUE} when it holds a span or shape that does not both begin and end within the chunk.
     */
    long reach();

    /** No row of it became known before this tick. */
    default long firstKnown() {
        return firstTick();
    }

    /** No row of it became known after this tick. */
    default long lastKnown() {
        return Long.MAX_VALUE;
    }

    /** Whether the two hold the same rows, packed in the same way. */
    default boolean sameAs(StoredChunk other) {
        return Arrays.equals(bytes(), other.bytes());
    }

    ChunkSummary summary();

    /** What {@link ChunkDecoder} reads. The caller must not change them. */
    byte[] bytes();
}
