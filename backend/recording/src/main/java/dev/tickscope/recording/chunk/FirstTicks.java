package dev.tickscope.recording.chunk;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.ScratchFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.OptionalLong;

/**
 * The tick on which each id was first seen. A long recording has millions, so it keeps a 64-bit hash in place of
 * each: among a million ids, the chance that any two share one is 1 in 30 million. A large table moves to a
 * mapped file, so that the heap does not grow with the recording.
 */
final class FirstTicks {
    private static final long EMPTY = 0;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private static final int FIRST_SLOTS = 1024;
    private static final int MAX_HEAP_SLOTS = 1 << 17;
    /** They fill three quarters of 1 GiB, and a mapping has less than 2. */
    private static final int MAX_IDS = 50_000_000;

    /** Each slot is a hash and then a tick. */
    private LongBuffer table = LongBuffer.allocate(2 * FIRST_SLOTS);

    private int count;

    /**
     * The tick of an earlier record with this identity, or nothing if this is the first.
     *
     * @throws InvalidInputException when there is no room for another id
     */
    OptionalLong putIfAbsent(RecordType type, String peer, String id, long tick) {
        OptionalLong first = get(type, peer, id);
        if (first.isEmpty()) {
            put(table, hash(type, peer, id), tick);
            count++;
        }
        return first;
    }

    /**
     * Where the id is new, it also makes room for it, so that noting it cannot fail.
     *
     * @throws InvalidInputException when there is none
     */
    OptionalLong get(RecordType type, String peer, String id) {
        int at = placeOf(table, hash(type, peer, id));
        if (table.get(at) != EMPTY) {
            return OptionalLong.of(table.get(at + 1));
        }
        if (count == MAX_IDS) {
            throw new InvalidInputException("a session has at most " + MAX_IDS + " ids");
        }
        if (count == table.capacity() / 8 * 3) {
            grow();
        }
        return OptionalLong.empty();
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

    private static int placeOf(LongBuffer table, long hash) {
        int at = 2 * (int) hash & (table.capacity() - 1);
        while (table.get(at) != EMPTY && table.get(at) != hash) {
            at = (at + 2) & (table.capacity() - 1);
        }
        return at;
    }

    private static void put(LongBuffer table, long hash, long tick) {
        int at = placeOf(table, hash);
        table.put(at, hash).put(at + 1, tick);
    }

    private void grow() {
        int longs = 2 * table.capacity();
        LongBuffer larger = longs <= 2 * MAX_HEAP_SLOTS ? LongBuffer.allocate(longs) : mapped(longs);
        for (int at = 0; at < table.capacity(); at += 2) {
            if (table.get(at) != EMPTY) {
                put(larger, table.get(at), table.get(at + 1));
            }
        }
        table = larger;
    }

    /** The file's room is given back once the buffer has been collected. */
    private static LongBuffer mapped(int longs) {
        try (FileChannel file = ScratchFiles.open()) {
            // Written out first, since a full disk would otherwise show as a fault of some later access.
            ByteBuffer zeros = ByteBuffer.allocate(1 << 16);
            while (file.position() < (long) longs * Long.BYTES) {
                file.write(zeros.clear());
            }
            return file.map(FileChannel.MapMode.READ_WRITE, 0, (long) longs * Long.BYTES)
                    .asLongBuffer();
        } catch (IOException e) {
            throw new InvalidInputException("the temporary folder has no room for the ids: " + e.getMessage(), e);
        }
    }
}
