package dev.tickscope.server.ingest;

import org.jspecify.annotations.Nullable;

/** How far one process has got in a session, over all its connections. Its session's {@link Feed} guards it. */
final class Writer {
    final String name;

    /** Of its records that name none. */
    @Nullable
    String peer;

    /** Its header is the first. */
    long lines = 1;

    @Nullable
    Long highestTick;

    /** Whether it closed normally. */
    boolean finished;

    Writer(String name) {
        this.name = name;
    }

    void reached(long tick) {
        if (highestTick == null || tick > highestTick) {
            highestTick = tick;
        }
    }
}
