package dev.tickscope.recording.simulator;

/** A run's whole state before {@code tick} is simulated. Only the rules that made it can read it. */
public final class Snapshot {
    /** Further apart, and a fork waits longer for its first tick; closer, and they outweigh the records. */
    public static final int INTERVAL_TICKS = 600;

    public final int tick;
    public final byte[] bytes;

    public Snapshot(int tick, byte[] bytes) {
        this.tick = tick;
        this.bytes = bytes;
    }
}
