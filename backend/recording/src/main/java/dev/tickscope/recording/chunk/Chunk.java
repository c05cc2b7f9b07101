package dev.tickscope.recording.chunk;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Some records of one type, immutable and safe to share between threads.
 *
 * <p>The first call of anything but its type and counts encodes and compresses it, which takes several
 * times as long as writing did. A producer that hands the chunk to another thread is spared that.
 */
public final class Chunk implements StoredChunk {
    private final RecordType type;
    private final int rows;
    private final int completions;
    private @Nullable RowBuffer pending;
    private @Nullable Encoded encoded;

    Chunk(RowBuffer buffer) {
        type = buffer.type;
        rows = buffer.rows();
        completions = buffer.completions();
        pending = buffer;
    }

    @Override
    public RecordType type() {
        return type;
    }

    /** How many records and completions it holds. */
    public int rows() {
        return rows;
    }

    /** How many of its rows complete another. */
    public int completions() {
        return completions;
    }

    @Override
    public long firstTick() {
        return encoded().header.firstTick();
    }

    @Override
    public long lastTick() {
        return encoded().header.lastTick();
    }

    @Override
    public long reach() {
        return encoded().reach;
    }

    /** False when each of its rows covers its own tick and no other. */
    public boolean mayOutlastItsTicks() {
        return encoded().mayOutlast;
    }

    /** Each peer and entity that has a row, in the order of their first rows. */
    public List<Series> series() {
        return encoded().series;
    }

    @Override
    public ChunkSummary summary() {
        return encoded().summary;
    }

    @Override
    public byte[] bytes() {
        return encoded().bytes;
    }

    private synchronized Encoded encoded() {
        if (encoded == null) {
            encoded = new Encoded(new ChunkEncoder(Objects.requireNonNull(pending)));
            pending = null;
        }
        return encoded;
    }

    private static final class Encoded {
        final byte[] bytes;
        final ChunkHeader header;
        final List<Series> series;
        final ChunkSummary summary;
        final boolean mayOutlast;
        final long reach;

        Encoded(ChunkEncoder encoder) {
            series = encoder.series();
            summary = encoder.summary();
            header = encoder.header();
            bytes = header.pack(encoder.body());
            mayOutlast = header.type().lasts() || encoder.hasKey("endTick");
            reach = mayOutlast ? reachOf(ChunkDecoder.decode(bytes)) : header.lastTick();
        }

        private long reachOf(List<Row> rows) {
            Completions merged = new Completions();
            List<ObjectNode> records = new ArrayList<>();
            for (Row row : rows) {
                ObjectNode record = row.record();
                if (!merged.absorb(record)) {
                    if (row.completion() && header.type().lasts()) {
                        // Whoever reads the chunk that left it open must be sent here too.
                        return Long.MAX_VALUE;
                    }
                    records.add(record);
                }
            }
            return records.stream().mapToLong(Records::reach).reduce(header.lastTick(), Math::max);
        }
    }
}
