package dev.tickscope.simulation.hunt;

import static dev.tickscope.simulation.hunt.RandomPlayer.pick;

import java.util.List;
import java.util.Random;
import tools.jackson.databind.node.ObjectNode;

/** Gives a client a random link, whose faults all end by a given tick. */
final class Faults {
    private static final List<Integer> LATENCIES = List.of(0, 20, 50, 80, 100, 150, 250);
    private static final List<Integer> JITTERS = List.of(20, 60, 120);
    private static final List<Double> SHARES = List.of(0.02, 0.05, 0.2, 0.4);
    private static final List<Integer> SEND_RATES = List.of(10, 20, 30, 45);
    private static final List<Integer> WINDOW_TICKS = List.of(3, 10, 30, 90, 200);
    private static final List<Integer> SPIKES = List.of(50, 100, 200, 500);

    private Faults() {}

    static void deal(ObjectNode client, int untilTick, Random random) {
        client.retain("tuning").put("latencyMs", pick(LATENCIES, random));
        if (sometimes(random)) {
            client.put("sendRate", pick(SEND_RATES, random));
        }
        if (sometimes(random)) {
            return;
        }
        ObjectNode link = sometimes(random) ? client.putObject(random.nextBoolean() ? "up" : "down") : client;
        if (random.nextBoolean()) {
            link.put("jitterMs", pick(JITTERS, random));
        }
        if (random.nextBoolean()) {
            link.put("loss", pick(SHARES, random));
        }
        if (sometimes(random)) {
            link.put("duplication", pick(SHARES, random));
        }
        if (sometimes(random)) {
            window(link.putArray("outages").addObject(), untilTick, random);
        }
        if (sometimes(random)) {
            window(link.putArray("spikes").addObject(), untilTick, random).put("extraMs", pick(SPIKES, random));
        }
        client.put("faultsUntil", untilTick);
    }

    private static boolean sometimes(Random random) {
        return random.nextInt(3) == 0;
    }

    private static ObjectNode window(ObjectNode window, int untilTick, Random random) {
        int from = random.nextInt(untilTick + 1);
        return window.put("from", from).put("to", Math.min(untilTick, from + pick(WINDOW_TICKS, random)));
    }
}
