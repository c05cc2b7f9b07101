package dev.tickscope.server.store;

import java.util.Comparator;
import java.util.List;

/**
 * The start of a timeline that a fork shares with its parent.
 *
 * @param tick the first that the fork records itself: all that the parent knew before it is shared, and nothing later
 * @param stillNeeded the shared chunks in which something lasts to that tick
 */
public record Inheritance(String parentId, int tick, List<ChunkStore.Listed> stillNeeded) {
    /** Steps back from the fork's tick to one that no chunk straddles, so that no later completion is inherited. */
    public static Inheritance upTo(int forkTick, String parentId, List<ChunkStore.Listed> chunks) {
        long cut = forkTick;
        for (ChunkStore.Listed chunk : chunks.stream()
                .sorted(Comparator.comparingLong(ChunkStore.Listed::lastKnown).reversed())
                .toList()) {
            if (chunk.lastKnown() >= cut) {
                cut = Math.min(cut, chunk.firstKnown());
            }
        }
        int tick = (int) Math.max(0, cut);
        return new Inheritance(
                parentId,
                tick,
                chunks.stream()
                        .filter(chunk -> chunk.lastKnown() < tick && chunk.reach() >= tick - 1)
                        .toList());
    }
}
