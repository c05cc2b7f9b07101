package dev.tickscope.recording.chunk;

/**
 * The sizes that bound writing and reading. A part is a value, or the start or end of an object or list.
 *
 * <p>The writer cuts a chunk once it passes a {@code CUT} size, so a full chunk plus the largest record stays within
 * what the decoder accepts.
 */
final class Limits {
    static final int RECORD_DEPTH = 100;
    static final int RECORD_PARTS = 250_000;
    static final int RECORD_CHARACTERS = 4_000_000;
    static final int NUMBER_DIGITS = 1100;

    static final int CUT_PARTS = 1_750_000;
    static final int CUT_CHARACTERS = 5_000_000;

    static final int ROWS = 65_536;
    static final int PARTS = CUT_PARTS + RECORD_PARTS;
    static final int DIRECTORY_TOKENS = 10 * PARTS;
    static final int BODY_BYTES = 128 << 20;

    private Limits() {}
}
