package dev.tickscope.recording.tickrec;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.StoredChunk;

/** A chunk in a {@code .tickrec} file. */
record FiledChunk(RecordType type, long firstTick, long lastTick, long firstKnown, Payload payload)
        implements StoredChunk {
    /** The file does not say, so it may be needed for ever. */
    @Override
    public long reach() {
        return Long.MAX_VALUE;
    }

    @Override
    public ChunkSummary summary() {
        return ChunkSummary.fromBytes(Frame.firstPart(payload.read()));
    }

    @Override
    public byte[] bytes() {
        return Frame.secondPart(payload.read());
    }
}
