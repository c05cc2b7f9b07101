package dev.tickscope.simulation.net.link;

import java.util.List;

/**
 * One direction of a client's connection.
 *
 * @param jitterMs each packet takes up to this much longer than the latency
 * @param faultsUntil the last tick with jitter, loss or duplication
 */
public record LinkConditions(
        double latencyMs,
        double jitterMs,
        double loss,
        double duplication,
        int faultsUntil,
        List<Window> outages,
        List<Spike> spikes) {
    public static final LinkConditions PERFECT = steady(0, 0, 0);
    public static final LinkConditions AVERAGE = steady(30, 30, 0.01);
    public static final LinkConditions BAD = steady(100, 100, 0.05);

    /** The ticks on which a packet is sent, with both ends. */
    public record Window(int from, int to) {
        public boolean holds(int tick) {
            return from <= tick && tick <= to;
        }
    }

    /** Extra latency for a while. */
    public record Spike(Window window, double extraMs) {}

    private static LinkConditions steady(double latencyMs, double jitterMs, double loss) {
        return new LinkConditions(latencyMs, jitterMs, loss, 0, Integer.MAX_VALUE, List.of(), List.of());
    }
}
