package dev.tickscope.simulation.snapshot;

/** The byte before each value of a snapshot. A primitive's tag is its letter in the JVM's descriptors. */
final class Tags {
    static final char NULL = '0';
    static final char TEXT = 't';
    static final char CONSTANT = 'e';
    static final char PRIMITIVES = '[';
    /** An object that has been written before, by its number. */
    static final char AGAIN = '^';

    static final char LANDMARK = '@';
    static final char HANDED_OVER = 'h';
    /** A field that keeps what it has. */
    static final char LEFT_OUT = '-';

    static final char RECORD = 'r';
    static final char FIXED = 'f';
    static final char CONTAINER = 'c';
    static final char PLAIN = 'p';
    static final char LAMBDA = 'l';

    private Tags() {}
}
