package dev.tickscope.recording.chunk;

import org.jspecify.annotations.Nullable;

/** One call to the writer, without its values. */
enum Step {
    INT64(Kind.INT64, 1),
    FLOAT32(Kind.FLOAT32, 1),
    FLOAT64(Kind.FLOAT64, 1),
    BOOLEAN(Kind.BOOLEAN, 1),
    TEXT(Kind.TEXT, 1),
    BIG_INTEGER(Kind.BIG_INTEGER, 1),
    BIG_DECIMAL(Kind.BIG_DECIMAL, 1),
    VECTOR32(Kind.FLOAT32, 3),
    VECTOR64(Kind.FLOAT64, 3),
    NULL(null, 0),
    /** The type, tick, peer or entity, which the row holds already. */
    ROW_KEY(null, 0),
    OBJECT(null, 0),
    LIST(null, 0),
    CLOSE(null, 0);

    final @Nullable Kind kind;
    final int cells;

    Step(@Nullable Kind kind, int cells) {
        this.kind = kind;
        this.cells = cells;
    }

    int parts() {
        return cells > 1 ? cells + 2 : 1;
    }
}
