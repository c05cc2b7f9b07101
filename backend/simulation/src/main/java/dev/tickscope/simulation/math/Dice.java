package dev.tickscope.simulation.math;

/**
 * Random numbers that depend on the seed, purpose, entity and tick alone, and not on earlier draws, so that one
 * extra draw shifts nothing else.
 */
public record Dice(long key) {
    public static Dice of(long seed, String purpose, String entity) {
        return new Dice(mix(mix(mix(seed) + purpose.hashCode()) + entity.hashCode()));
    }

    /** From 0 up to, but not including, 1. */
    public double roll(long tick) {
        return (mix(key + mix(tick)) >>> 11) * 0x1.0p-53;
    }

    /** SplitMix64's step. */
    private static long mix(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
