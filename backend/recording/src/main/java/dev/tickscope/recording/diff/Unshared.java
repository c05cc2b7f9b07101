package dev.tickscope.recording.diff;

import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.TickSet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The chunks of one type that a diff must read: those that only one side has, and all that share a tick with them. */
record Unshared(List<StoredChunk> left, List<StoredChunk> right) {
    private record Span(long first, long last) {
        static Span of(StoredChunk chunk) {
            return new Span(chunk.firstTick(), chunk.lastTick());
        }
    }

    static Unshared of(List<StoredChunk> left, List<StoredChunk> right) {
        Map<Span, Deque<StoredChunk>> unpaired = new HashMap<>();
        right.forEach(chunk -> unpaired.computeIfAbsent(Span.of(chunk), span -> new ArrayDeque<>())
                .add(chunk));
        TickSet differing = new TickSet();
        for (StoredChunk chunk : left) {
            StoredChunk twin =
                    unpaired.getOrDefault(Span.of(chunk), new ArrayDeque<>()).poll();
            if (twin == null || !chunk.sameAs(twin)) {
                differing.add(chunk.firstTick(), chunk.lastTick());
            }
        }
        unpaired.values().stream()
                .flatMap(Deque::stream)
                .forEach(chunk -> differing.add(chunk.firstTick(), chunk.lastTick()));
        Predicate<StoredChunk> needed = chunk -> differing.meets(chunk.firstTick(), chunk.lastTick());
        return new Unshared(
                left.stream().filter(needed).toList(),
                right.stream().filter(needed).toList());
    }
}
