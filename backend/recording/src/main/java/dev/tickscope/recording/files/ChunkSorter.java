package dev.tickscope.recording.files;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.StoredChunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * One pass of a merge sort over chunks. A reader holds every chunk that covers its tick, and a large file in no order
 * gives hundreds of those. Rows of one tick keep their order, and so do completions.
 */
final class ChunkSorter {
    /** How many chunks of one type may cover a tick, and how many runs are merged at once. */
    private static final int MAX_OVERLAP = 16;

    private static final int CHUNK_ROWS = 4000;

    private ChunkSorter() {}

    static boolean needsPass(List<? extends StoredChunk> chunks) {
        return List.of(RecordType.values()).stream().anyMatch(type -> isTangled(ofType(chunks, type)));
    }

    static void pass(List<? extends StoredChunk> chunks, Consumer<StoredChunk> out) {
        for (RecordType type : RecordType.values()) {
            List<StoredChunk> own = ofType(chunks, type);
            if (!isTangled(own)) {
                own.forEach(out);
                continue;
            }
            List<Run> runs = runs(own);
            for (int from = 0; from < runs.size(); from += MAX_OVERLAP) {
                merge(runs.subList(from, Math.min(runs.size(), from + MAX_OVERLAP)), out::accept);
            }
        }
    }

    private static List<StoredChunk> ofType(List<? extends StoredChunk> chunks, RecordType type) {
        return chunks.stream()
                .filter(chunk -> chunk.type() == type)
                .map(StoredChunk.class::cast)
                .toList();
    }

    /** Chunks that only meet at a tick do not count, since sorting cannot part them. */
    private static boolean isTangled(List<StoredChunk> chunks) {
        Queue<Long> lastTicks = new PriorityQueue<>();
        for (StoredChunk chunk : chunks.stream()
                .sorted(Comparator.comparingLong(StoredChunk::firstTick))
                .toList()) {
            while (!lastTicks.isEmpty() && lastTicks.element() <= chunk.firstTick()) {
                lastTicks.remove();
            }
            lastTicks.add(chunk.lastTick());
            if (lastTicks.size() > MAX_OVERLAP) {
                return true;
            }
        }
        return false;
    }

    private static List<Run> runs(List<StoredChunk> chunks) {
        List<Run> runs = new ArrayList<>();
        long lastTick = 0;
        for (StoredChunk chunk : chunks) {
            if (runs.isEmpty() || chunk.firstTick() < lastTick) {
                runs.add(new Run(runs.size()));
            }
            runs.get(runs.size() - 1).chunks.add(chunk);
            lastTick = chunk.lastTick();
        }
        return runs;
    }

    private static void merge(List<Run> runs, Consumer<Chunk> out) {
        var writer = new ChunkWriter(out);
        Queue<Run> queue = new PriorityQueue<>(
                Comparator.comparingLong((Run run) -> run.rows.element().tick()).thenComparingInt(run -> run.sequence));
        runs.stream().filter(Run::load).forEach(queue::add);
        for (long count = 1; !queue.isEmpty(); count++) {
            Run run = queue.remove();
            Row row = run.rows.remove();
            if (row.completion()) {
                writer.writeCompletion(row.record(), row.tick());
            } else {
                writer.write(row.record());
            }
            if (count % CHUNK_ROWS == 0) {
                writer.flush();
            }
            if (run.load()) {
                queue.add(run);
            }
        }
        writer.flush();
    }

    /** Chunks that follow each other in tick order. */
    private static final class Run {
        final int sequence;
        final Deque<StoredChunk> chunks = new ArrayDeque<>();
        final Deque<Row> rows = new ArrayDeque<>();

        Run(int sequence) {
            this.sequence = sequence;
        }

        /** Returns whether it has a row left. */
        boolean load() {
            while (rows.isEmpty() && !chunks.isEmpty()) {
                ChunkDecoder.decode(chunks.remove().bytes()).stream()
                        .sorted(Comparator.comparingLong(Row::tick))
                        .forEach(rows::add);
            }
            return !rows.isEmpty();
        }
    }
}
