package dev.tickscope.recording.chunk;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Gathers the {@link Tokens} and the loose bits of a chunk's columns. */
final class TokenWriter {
    private static final int INITIAL_BYTES = 4096;

    private byte[] tokens = new byte[INITIAL_BYTES];
    private byte[] bits = new byte[INITIAL_BYTES];
    private int tokenCount;
    private int bitBytes;
    private long pending;
    private int pendingBits;

    void error(long signed) {
        number(0, Tokens.zigzag(signed));
    }

    void run(int source, int length) {
        number(Tokens.FIRST_RUN + source * Tokens.RUN_SIZES, length - 1L);
    }

    void distance(int cells) {
        number(0, cells - 1L);
    }

    /** Pads the bits to a whole byte. */
    void endColumn() {
        addBits(0, -pendingBits & (Byte.SIZE - 1));
    }

    int tokenCount() {
        return tokenCount;
    }

    int bitBytes() {
        return bitBytes;
    }

    void copyTo(ByteBuffer out) {
        out.put(tokens, 0, tokenCount).put(bits, 0, bitBytes);
    }

    private void number(int firstToken, long unsigned) {
        if (tokenCount == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * tokenCount);
        }
        int size = Tokens.sizeOf(unsigned);
        tokens[tokenCount++] = (byte) (firstToken + size);
        int loose = Tokens.looseBits(size);
        long digits = unsigned & ((1L << loose) - 1);
        if (loose > Integer.SIZE) {
            addBits(digits & 0xffff_ffffL, Integer.SIZE);
            addBits(digits >>> Integer.SIZE, loose - Integer.SIZE);
        } else {
            addBits(digits, loose);
        }
    }

    private void addBits(long digits, int count) {
        if (bitBytes + Long.BYTES > bits.length) {
            bits = Arrays.copyOf(bits, 2 * bits.length);
        }
        pending |= digits << pendingBits;
        pendingBits += count;
        Tokens.LONGS.set(bits, bitBytes, pending);
        bitBytes += pendingBits / Byte.SIZE;
        pending >>>= pendingBits & -Byte.SIZE;
        pendingBits &= Byte.SIZE - 1;
    }
}
