package dev.tickscope.recording.chunk;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Set;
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

    private Chunk(byte[] bytes, ChunkSummary summary, List<Row> decoded) {
        encoded = new Encoded(bytes, summary, decoded);
        type = encoded.header.type();
        rows = decoded.size();
        completions = (int) decoded.stream().filter(Row::completion).count();
    }

    /**
     * Checks all of a chunk that was kept elsewhere, and works out what is not in its header.
     *
     * @throws DamagedChunkException saying what is wrong with it
     */
    public static Chunk read(StoredChunk stored) {
        byte[] bytes = stored.bytes();
        ChunkSummary summary = stored.summary();
        summary.parse();
        return new Chunk(bytes, summary, ChunkDecoder.decode(bytes));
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

    @Override
    public long firstKnown() {
        return encoded().known.getMin();
    }

    @Override
    public long lastKnown() {
        return encoded().known.getMax();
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
            encoded = new Encoded(Objects.requireNonNull(pending));
            pending.release();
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

        final LongSummaryStatistics known = new LongSummaryStatistics();

        Encoded(byte[] bytes, ChunkSummary summary, List<Row> rows) {
            this.bytes = bytes;
            this.summary = summary;
            header = ChunkHeader.read(bytes);
            Set<Series> seen = new LinkedHashSet<>();
            for (Row row : rows) {
                seen.add(new Series(row.peer(), row.entity()));
                known.accept(row.knownAt());
            }
            series = List.copyOf(seen);
            mayOutlast = header.type().lasts() || rows.stream().anyMatch(Row::mayOutlastItsTick);
            reach = mayOutlast ? reachOf(rows) : header.lastTick();
        }

        Encoded(RowBuffer buffer) {
            for (int row = 0; row < buffer.rows(); row++) {
                known.accept(buffer.knownAt(row));
            }
            ChunkEncoder encoder = new ChunkEncoder(buffer);
            series = encoder.series();
            summary = encoder.summary();
            header = encoder.header();
            bytes = encoder.pack(header);
            mayOutlast = header.type().lasts() || encoder.hasKey("endTick");
            reach = mayOutlast ? reachOf(ChunkDecoder.decode(bytes, Projection.OUTLINE)) : header.lastTick();
        }

        private long reachOf(List<Row> rows) {
            Completions merged = new Completions();
            List<ObjectNode> records = new ArrayList<>();
            for (Row row : rows) {
                ObjectNode record = row.outline();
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
