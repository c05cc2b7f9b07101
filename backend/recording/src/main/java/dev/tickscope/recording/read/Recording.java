package dev.tickscope.recording.read;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tools.jackson.databind.node.ObjectNode;

/**
 * A whole recording, wherever it is kept. Chunks and files are read only when they are used.
 *
 * @param chunks in the order in which they were written
 * @param ending chunks that are enough to show the last tick
 */
public record Recording(
        ObjectNode header,
        List<Attachment> files,
        List<? extends StoredChunk> chunks,
        List<? extends StoredChunk> ending) {

    public Recording(ObjectNode header, List<Attachment> files, List<? extends StoredChunk> chunks) {
        this(header, files, chunks, chunks);
    }

    /** Every record, with its completions merged. */
    public Iterator<ObjectNode> records() {
        return new MergedReader(chunks, RecordQuery.ALL);
    }

    public List<ObjectNode> find(RecordQuery query) {
        List<ObjectNode> found = new ArrayList<>();
        new MergedReader(chunks, query).forEachRemaining(found::add);
        return found;
    }

    public Optional<byte[]> file(Attachment.Role role, String name) {
        return files.stream()
                .filter(file -> file.role() == role && file.name().equals(name))
                .findFirst()
                .map(file -> file.content().get());
    }

    public OptionalLong firstTick() {
        return chunks.stream().mapToLong(StoredChunk::firstTick).min();
    }

    public OptionalLong lastTick() {
        return chunks.stream().mapToLong(StoredChunk::lastTick).max();
    }

    /** For each chunk, the tick before which the chunks ahead of it hold all that was known. */
    public long[] wholeBefore() {
        long[] ticks = new long[chunks.size()];
        long earliest = Long.MAX_VALUE;
        for (int index = chunks.size() - 1; index >= 0; index--) {
            earliest = Math.min(earliest, chunks.get(index).firstKnown());
            ticks[index] = earliest;
        }
        return ticks;
    }
}
