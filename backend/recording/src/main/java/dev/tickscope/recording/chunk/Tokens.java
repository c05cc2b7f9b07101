package dev.tickscope.recording.chunk;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * A packed column is a byte for each run or guessed cell, and loose bits. A token gives the size of a number, which
 * compresses well, and the bits give its digits, which do not.
 */
final class Tokens {
    /** Lower tokens are the error of a guess. From here on, each source of runs has {@link #RUN_SIZES}. */
    static final int FIRST_RUN = 128;

    static final int RUN_SIZES = 32;
    static final int MAX_RUN = 1 << (RUN_SIZES / 2);

    /** Eight bytes of loose bits at once. */
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Tokens() {}

    /** There are two sizes to each power of two, and the numbers below 4 are their own. */
    static int sizeOf(long unsigned) {
        int loose = Math.max(0, Long.SIZE - 2 - Long.numberOfLeadingZeros(unsigned));
        return 2 * loose + (int) (unsigned >>> loose);
    }

    static int looseBits(int size) {
        return Math.max(0, size / 2 - 1);
    }

    static long leastOf(int size) {
        int loose = looseBits(size);
        return (long) (size - 2 * loose) << loose;
    }

    static long zigzag(long signed) {
        return (signed << 1) ^ (signed >> 63);
    }

    static long unzigzag(long unsigned) {
        return (unsigned >>> 1) ^ -(unsigned & 1);
    }
}
