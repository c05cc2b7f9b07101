package dev.tickscope.recording.chunk;

import dev.tickscope.recording.RecordType;
import java.util.OptionalLong;

/**
 * The tick on which each id was first seen. A long recording has millions, so it keeps a 64-bit hash in place of
 * each: among a million ids, the chance that any two share one is 1 in 30 million.
 */
final class FirstTicks {
    private static final long EMPTY = 0;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private long[] hashes = new long[1024];
    private long[] ticks = new long[hashes.length];
    private int count;

    /** The tick of an earlier record with this identity, or nothing if this is the first. */
    OptionalLong putIfAbsent(RecordType type, String peer, String id, long tick) {
        long hash = hash(type, peer, id);
        int slot = slotOf(hash);
        if (hashes[slot] == hash) {
            return OptionalLong.of(ticks[slot]);
        }
        hashes[slot] = hash;
        ticks[slot] = tick;
        if (++count > hashes.length / 4 * 3) {
            grow();
        }
        return OptionalLong.empty();
    }

    OptionalLong get(RecordType type, String peer, String id) {
        int slot = slotOf(hash(type, peer, id));
        return hashes[slot] == EMPTY ? OptionalLong.empty() : OptionalLong.of(ticks[slot]);
    }

    private static long hash(RecordType type, String peer, String id) {
        long hash = mix(mix(mix(0, type.jsonName()), peer), id);
        return hash == EMPTY ? 1 : hash;
    }

    private static long mix(long seed, String text) {
        long hash = seed;
        for (int index = 0; index <= text.length(); index++) {
            hash = (hash + (index < text.length() ? text.charAt(index) : -1)) * MULTIPLIER;
            hash ^= hash >>> 32;
        }
        return hash;
    }

    private int slotOf(long hash) {
        int slot = (int) hash & (hashes.length - 1);
        while (hashes[slot] != EMPTY && hashes[slot] != hash) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldHashes = hashes;
        long[] oldTicks = ticks;
        hashes = new long[2 * oldHashes.length];
        ticks = new long[hashes.length];
        for (int old = 0; old < oldHashes.length; old++) {
            if (oldHashes[old] != EMPTY) {
                int slot = slotOf(oldHashes[old]);
                hashes[slot] = oldHashes[old];
                ticks[slot] = oldTicks[old];
            }
        }
    }
}
