package dev.tickscope.recording.diff;

import dev.tickscope.recording.chunk.ChunkDecoder;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.StoredChunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One side's rows of one type, a tick at a time. It holds only the chunks that cover the tick that it has got to. */
final class RowsByTick {
    private record Placed(int chunk, Row row) {}

    private final List<? extends StoredChunk> chunks;
    private final long offset;
    private final Deque<Integer> unread;
    private final NavigableMap<Long, List<Placed>> ready = new TreeMap<>();

    /** @param offset is taken from its ticks */
    RowsByTick(List<? extends StoredChunk> chunks, long offset) {
        this.chunks = chunks;
        this.offset = offset;
        this.unread = IntStream.range(0, chunks.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> chunks.get(index).firstTick()))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    OptionalLong nextTick() {
        while (!unread.isEmpty()
                && (ready.isEmpty() || chunks.get(unread.getFirst()).firstTick() <= ready.firstKey())) {
            int index = unread.removeFirst();
            for (Row row : ChunkDecoder.decode(chunks.get(index).bytes())) {
                ready.computeIfAbsent(row.tick(), tick -> new ArrayList<>()).add(new Placed(index, row));
            }
        }
        return ready.isEmpty() ? OptionalLong.empty() : OptionalLong.of(ready.firstKey() - offset);
    }

    /** In the order in which they were written. The tick must not be past {@link #nextTick}. */
    List<Row> take(long tick) {
        List<Placed> rows = ready.remove(tick + offset);
        return rows == null
                ? List.of()
                : rows.stream()
                        .sorted(Comparator.comparingInt(Placed::chunk))
                        .map(Placed::row)
                        .toList();
    }
}
