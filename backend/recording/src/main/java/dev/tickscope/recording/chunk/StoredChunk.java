package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordType;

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

    ChunkSummary summary();

    /** What {@link ChunkDecoder} reads. The caller must not change them. */
    byte[] bytes();
}
