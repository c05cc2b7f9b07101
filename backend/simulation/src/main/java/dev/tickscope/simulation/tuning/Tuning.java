package dev.tickscope.simulation.tuning;

import java.util.HashMap;
import java.util.Map;

/** The settings' values on one peer, and the length of its ticks. Immutable. */
public final class Tuning {
    private static final double ROUNDING_SLACK = 1e-9;

    private final int tickRate;
    private final Map<String, Double> changed;

    public Tuning(int tickRate) {
        this(tickRate, new HashMap<>());
    }

    private Tuning(int tickRate, Map<String, Double> changed) {
        this.tickRate = tickRate;
        this.changed = changed;
    }

    public Tuning with(Setting setting, double value) {
        Map<String, Double> next = new HashMap<>(changed);
        next.put(setting.key(), value);
        return new Tuning(tickRate, next);
    }

    public double get(Setting setting) {
        Double value = changed.get(setting.key());
        return value == null ? setting.defaultValue() : value;
    }

    public boolean isOn(Setting setting) {
        return get(setting) != 0;
    }

    public int tickRate() {
        return tickRate;
    }

    /** The fewest whole steps that last as long as a setting in seconds. */
    public int steps(Setting duration) {
        return steps(get(duration));
    }

    public int steps(double seconds) {
        return (int) Math.ceil(seconds * tickRate - ROUNDING_SLACK);
    }

    public double seconds(int steps) {
        return (double) steps / tickRate;
    }

    /** How much of a rate per second falls on one step. */
    public double perStep(Setting rate) {
        return get(rate) / tickRate;
    }

    public boolean isSameAs(Tuning other) {
        return tickRate == other.tickRate && changed.equals(other.changed);
    }
}
