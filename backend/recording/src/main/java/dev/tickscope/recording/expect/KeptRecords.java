package dev.tickscope.recording.expect;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.List;

/** Keeps, of a run that is only to be judged, the types of record that some queries ask for. */
public final class KeptRecords {
    private static final int TICKS_PER_CHUNK = 120;

    private final List<RecordQuery> queries;
    private final List<Chunk> chunks = new ArrayList<>();
    private final ChunkWriter writer = new ChunkWriter(this::keepIfAskedFor);
    private int ticks;

    public KeptRecords(List<RecordQuery> queries) {
        this.queries = queries;
    }

    public RecordWriter writer() {
        return writer;
    }

    public void tickEnded() {
        if (++ticks % TICKS_PER_CHUNK == 0) {
            writer.flush();
        }
    }

    public List<Chunk> chunks() {
        writer.flush();
        return chunks;
    }

    private void keepIfAskedFor(Chunk chunk) {
        if (queries.stream().anyMatch(query -> query.type() == null || query.type() == chunk.type())) {
            // Packing it now frees its rows.
            chunk.bytes();
            chunks.add(chunk);
        }
    }
}
