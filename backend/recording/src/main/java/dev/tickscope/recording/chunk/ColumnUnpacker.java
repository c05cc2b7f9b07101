package dev.tickscope.recording.chunk;

import static dev.tickscope.recording.chunk.DamagedChunkException.require;

/** Follows one column's {@link Tokens}. */
final class ColumnUnpacker {
    private final byte[] body;
    private final Packing packing;
    private final int tokensEnd;
    private final long bitsEnd;
    private int token;
    private long bit;

    /** @param body with eight bytes to spare after the column's bits */
    ColumnUnpacker(byte[] body, Packing packing, int firstToken, int firstBitByte) {
        this.body = body;
        this.packing = packing;
        token = firstToken;
        tokensEnd = firstToken + packing.tokens();
        bit = (long) firstBitByte * Byte.SIZE;
        bitsEnd = bit + (long) packing.bits() * Byte.SIZE;
    }

    /** Fills in the predictor's cells. */
    void unpack(Predictor from) {
        Predictor.Guess guess = packing.guess();
        for (int cell = 0; cell < from.size(); ) {
            int next = nextToken();
            if (next < Tokens.FIRST_RUN) {
                from.cells[cell] = from.guess(guess, cell) + Tokens.unzigzag(number(next));
                cell++;
            } else {
                int end = cell + 1 + (int) number(next % Tokens.RUN_SIZES);
                require(end <= from.size(), "a column holds more values than its rows");
                repeat(from, (next - Tokens.FIRST_RUN) / Tokens.RUN_SIZES, cell, end);
                cell = end;
            }
        }
        require(token == tokensEnd, "a column holds more values than its rows");
    }

    private void repeat(Predictor from, int source, int start, int end) {
        long[] cells = from.cells;
        if (source == Predictor.TWIN) {
            if (from.twins == null) {
                throw new DamagedChunkException("a column repeats a twin that it lacks");
            }
            System.arraycopy(from.twins, start, cells, start, end - start);
        } else if (source == Predictor.EARLIER) {
            int size = nextToken();
            long distance = size < Integer.SIZE * 2 ? number(size) + 1 : Long.MAX_VALUE;
            require(distance <= start, "a column repeats what comes before its start");
            for (int cell = start; cell < end; cell++) {
                cells[cell] = cells[cell - (int) distance];
            }
        } else {
            int[] neighbours = source == Predictor.LIKE ? from.like : from.previous;
            for (int cell = start; cell < end; cell++) {
                cells[cell] = cells[neighbours[cell]];
            }
        }
    }

    private int nextToken() {
        require(token < tokensEnd, "a column holds fewer values than its rows");
        return Byte.toUnsignedInt(body[token++]);
    }

    private long number(int size) {
        int loose = Tokens.looseBits(size);
        long digits =
                loose > Integer.SIZE ? bits(Integer.SIZE) | bits(loose - Integer.SIZE) << Integer.SIZE : bits(loose);
        return Tokens.leastOf(size) + digits;
    }

    private long bits(int count) {
        require(bit + count <= bitsEnd, "a column is cut off");
        long word = (long) Tokens.LONGS.get(body, (int) (bit >>> 3)) >>> (bit & (Byte.SIZE - 1));
        bit += count;
        return word & ((1L << count) - 1);
    }
}
