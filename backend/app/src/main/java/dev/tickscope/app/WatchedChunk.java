package dev.tickscope.app;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkSummary;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import java.util.List;
import java.util.function.LongConsumer;

/** Tells its first tick whenever it is read, which shows how far any work on a recording has come. */
record WatchedChunk(StoredChunk chunk, LongConsumer onRead) implements StoredChunk {
    static Recording showingProgress(Recording recording, Progress progress) {
        long last = recording.lastTick().orElse(0);
        LongConsumer show = tick -> progress.show(() -> "tick " + tick + " of " + last);
        return new Recording(
                recording.header(), recording.files(), all(recording.chunks(), show), all(recording.ending(), show));
    }

    private static List<WatchedChunk> all(List<? extends StoredChunk> chunks, LongConsumer onRead) {
        return chunks.stream().map(chunk -> new WatchedChunk(chunk, onRead)).toList();
    }

    @Override
    public byte[] bytes() {
        onRead.accept(firstTick());
        return chunk.bytes();
    }

    @Override
    public RecordType type() {
        return chunk.type();
    }

    @Override
    public long firstTick() {
        return chunk.firstTick();
    }

    @Override
    public long lastTick() {
        return chunk.lastTick();
    }

    @Override
    public long reach() {
        return chunk.reach();
    }

    @Override
    public long firstKnown() {
        return chunk.firstKnown();
    }

    @Override
    public long lastKnown() {
        return chunk.lastKnown();
    }

    @Override
    public ChunkSummary summary() {
        return chunk.summary();
    }
}
