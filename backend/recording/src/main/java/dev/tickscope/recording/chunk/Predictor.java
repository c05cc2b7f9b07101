package dev.tickscope.recording.chunk;

import org.jspecify.annotations.Nullable;

/** What the cells of one column are predicted from. All of it is known to a decoder that has got to the cell. */
final class Predictor {
    // What a run of cells repeats.
    static final int PREVIOUS = 0;
    static final int LIKE = 1;
    static final int TWIN = 2;
    static final int EARLIER = 3;

    /** How a cell that is in no run is guessed. A guess's code is its place here. */
    enum Guess {
        ZERO,
        PREVIOUS,
        STEADY_CHANGE,
        STEADY_BEND,
        CHANGE_OF_LIKE,
        CHANGE_OF_TWIN
    }

    final long[] cells;
    final int[] previous;
    final int[] like;
    /** Each cell's counterpart in the twin column, if there is one. */
    final long @Nullable [] twins;

    Predictor(Column column, Presence presence, long @Nullable [] twins) {
        cells = column.cells;
        previous = presence.previous;
        like = presence.like;
        this.twins = twins;
    }

    int size() {
        return cells.length - 1;
    }

    long guess(Guess guess, int cell) {
        int before = previous[cell];
        long last = cells[before];
        return switch (guess) {
            case ZERO -> 0;
            case PREVIOUS -> last;
            case STEADY_CHANGE -> 2 * last - cells[previous[before]];
            case STEADY_BEND -> 3 * (last - cells[previous[before]]) + cells[previous[previous[before]]];
            case CHANGE_OF_LIKE -> last + cells[like[cell]] - cells[like[before]];
            case CHANGE_OF_TWIN -> twins == null ? last : last + twins[cell] - twins[before];
        };
    }
}
