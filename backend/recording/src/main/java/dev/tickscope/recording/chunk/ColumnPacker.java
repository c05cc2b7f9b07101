package dev.tickscope.recording.chunk;

import dev.tickscope.recording.chunk.Predictor.Guess;
import java.util.Arrays;

/** Cuts a column into runs that repeat other cells, and guesses the cells between them. It takes one at a time. */
final class ColumnPacker {
    private static final int GUESSED = -1;
    private static final int SAMPLES = 48;
    private static final int HASH_BITS = 12;
    /** About what a token costs once compressed. */
    private static final int TOKEN_BITS = 3;
    /** About what a run of earlier cells costs beside the digits of its distance. */
    private static final int EARLIER_BITS = 8;

    private static final Guess[] GUESSES = Guess.values();

    private final TokenWriter out;
    /** By the hash of a value, a cell that may have had it. */
    private final int[] lastSeen = new int[1 << HASH_BITS];

    // The pieces that the column was cut into.
    private int[] sources = new int[64];
    private int[] lengths = new int[sources.length];
    private int[] distances = new int[sources.length];
    private int pieces;
    private int[] guessed = new int[sources.length];
    private int guesses;

    ColumnPacker(TokenWriter out) {
        this.out = out;
    }

    /** Packs a column that has no twin. */
    Packing pack(Column column, Presence presence) {
        var from = new Predictor(column, presence, null);
        cut(from);
        return write(column, from, Packing.NO_TWIN);
    }

    void cut(Predictor from) {
        pieces = 0;
        guesses = 0;
        for (int cell = 0; cell < from.size(); cell += lengths[pieces++]) {
            if (pieces == sources.length) {
                grow();
            }
            choosePiece(from, cell, Math.min(from.size(), cell + Tokens.MAX_RUN));
        }
    }

    /** How many cells of the column that was cut last are in no run. */
    int guesses() {
        return guesses;
    }

    /** The {@code nth} of {@code samples} cells that are spread over those. */
    int guessedCell(int nth, int samples) {
        return guessed[(int) ((2L * nth + 1) * guesses / (2L * samples))];
    }

    /** Writes the column that was cut last. */
    Packing write(Column column, Predictor from, int twin) {
        Guess guess = bestGuess(from);
        int tokens = out.tokenCount();
        int bits = out.bitBytes();
        for (int piece = 0, cell = 0; piece < pieces; cell += lengths[piece++]) {
            if (sources[piece] == GUESSED) {
                out.error(from.cells[cell] - from.guess(guess, cell));
            } else {
                out.run(sources[piece], lengths[piece]);
                if (sources[piece] == Predictor.EARLIER) {
                    out.distance(distances[piece]);
                }
            }
        }
        out.endColumn();
        return new Packing(column.kind, column.decimals, guess, twin, out.tokenCount() - tokens, out.bitBytes() - bits);
    }

    private void choosePiece(Predictor from, int start, int limit) {
        long[] cells = from.cells;
        int source = Predictor.PREVIOUS;
        int end = endOfRun(cells, from.previous, start, limit);
        // Unless it covers the cell that ended this run, another is no longer.
        if (end < limit && cells[end] == cells[from.like[end]]) {
            int likeEnd = endOfRun(cells, from.like, start, limit);
            source = likeEnd > end ? Predictor.LIKE : source;
            end = Math.max(end, likeEnd);
        }
        if (from.twins != null && end < limit && cells[end] == from.twins[end]) {
            int twinEnd = endOfEqual(cells, start, limit, from.twins, start);
            source = twinEnd > end ? Predictor.TWIN : source;
            end = Math.max(end, twinEnd);
        }
        if (end > start) {
            sources[pieces] = source;
            lengths[pieces] = end - start;
        } else if (!repeatsEarlier(from, start, limit)) {
            sources[pieces] = GUESSED;
            lengths[pieces] = 1;
            guessed[guesses++] = start;
        }
    }

    private boolean repeatsEarlier(Predictor from, int start, int limit) {
        long[] cells = from.cells;
        int slot = (int) ((cells[start] * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - HASH_BITS));
        int earlier = lastSeen[slot];
        lastSeen[slot] = start;
        if (earlier >= start || cells[earlier] != cells[start]) {
            return false;
        }
        int end = endOfEqual(cells, start, limit, cells, earlier);
        int cost = EARLIER_BITS + bitsOf(start - earlier) + bitsOf(end - start);
        for (int cell = start; cell < end && cost > 0; cell++) {
            long change = cells[cell] - cells[from.previous[cell]];
            if (change != 0 && cells[cell] != cells[from.like[cell]]) {
                long bend = cells[cell] - from.guess(Guess.STEADY_CHANGE, cell);
                cost -= TOKEN_BITS + Math.min(bitsOf(Math.abs(change)), bitsOf(Math.abs(bend)));
            }
        }
        sources[pieces] = Predictor.EARLIER;
        lengths[pieces] = end - start;
        distances[pieces] = start - earlier;
        return cost <= 0;
    }

    private static int endOfRun(long[] cells, int[] neighbours, int start, int limit) {
        int end = start;
        while (end < limit && cells[end] == cells[neighbours[end]]) {
            end++;
        }
        return end;
    }

    private static int endOfEqual(long[] cells, int start, int limit, long[] others, int from) {
        int same = Arrays.mismatch(cells, start, limit, others, from, from + limit - start);
        return same < 0 ? limit : start + same;
    }

    private Guess bestGuess(Predictor from) {
        int samples = Math.min(guesses, SAMPLES);
        Guess best = Guess.ZERO;
        int least = Integer.MAX_VALUE;
        for (Guess guess : GUESSES) {
            int bits = 0;
            for (int nth = 0; nth < samples; nth++) {
                int cell = guessedCell(nth, samples);
                bits += bitsOf(Tokens.zigzag(from.cells[cell] - from.guess(guess, cell)));
            }
            if (bits < least) {
                least = bits;
                best = guess;
            }
        }
        return best;
    }

    private static int bitsOf(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
    }

    private void grow() {
        sources = Arrays.copyOf(sources, 2 * pieces);
        lengths = Arrays.copyOf(lengths, 2 * pieces);
        distances = Arrays.copyOf(distances, 2 * pieces);
        guessed = Arrays.copyOf(guessed, 2 * pieces);
    }
}
