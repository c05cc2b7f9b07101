package dev.tickscope.simulation.scenario;

import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.net.link.LinkConditions;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Reads {@code clients}. */
final class ClientReader {
    private static final int MAX_CLIENTS = 16;
    /** Any slower, and the server takes the time between packets for silence. */
    private static final int MIN_SEND_RATE = 4;

    private static final int MAX_WINDOWS = 1000;
    private static final double MAX_DELAY_MS = 10_000;

    private static final List<String> LINK_KEYS =
            List.of("preset", "latencyMs", "jitterMs", "loss", "duplication", "faultsUntil", "outages", "spikes");
    static final List<String> KEYS = Stream.concat(LINK_KEYS.stream(), Stream.of("up", "down", "sendRate", "tuning"))
            .toList();

    private ClientReader() {}

    static List<ClientSpec> read(Section top, Tuning tuning) {
        return top.entries("clients", MAX_CLIENTS).entrySet().stream()
                .map(entry -> client(entry.getKey(), entry.getValue().section(KEYS), tuning))
                .toList();
    }

    private static ClientSpec client(String name, Section client, Tuning tuning) {
        if (name.equalsIgnoreCase(World.SERVER)) {
            throw client.whole().wrong("a client cannot be named '" + World.SERVER + "'");
        }
        LinkConditions bothWays = link(client, LinkConditions.PERFECT);
        return new ClientSpec(
                name,
                client.optional("up")
                        .map(up -> link(up.section(LINK_KEYS), bothWays))
                        .orElse(bothWays),
                client.optional("down")
                        .map(down -> link(down.section(LINK_KEYS), bothWays))
                        .orElse(bothWays),
                client.integer("sendRate", MIN_SEND_RATE, 1000, tuning.tickRate()),
                TuningReader.read(client, tuning));
    }

    private static LinkConditions link(Section link, LinkConditions inherited) {
        LinkConditions base = link.optional("preset").map(ClientReader::preset).orElse(inherited);
        return new LinkConditions(
                link.number("latencyMs", 0, MAX_DELAY_MS, base.latencyMs()),
                link.number("jitterMs", 0, MAX_DELAY_MS, base.jitterMs()),
                link.number("loss", 0, 1, base.loss()),
                link.number("duplication", 0, 1, base.duplication()),
                link.integer("faultsUntil", 0, Scenario.MAX_TICKS, inherited.faultsUntil()),
                Stream.concat(
                                inherited.outages().stream(),
                                link.list("outages", MAX_WINDOWS).stream()
                                        .map(outage -> window(outage.section("from", "to"))))
                        .toList(),
                Stream.concat(
                                inherited.spikes().stream(),
                                link.list("spikes", MAX_WINDOWS).stream().map(ClientReader::spike))
                        .toList());
    }

    private static LinkConditions preset(Value value) {
        return value.word("preset", List.of("average", "bad")).equals("bad")
                ? LinkConditions.BAD
                : LinkConditions.AVERAGE;
    }

    private static LinkConditions.Spike spike(Value value) {
        Section spike = value.section("from", "to", "extraMs");
        return new LinkConditions.Spike(window(spike), spike.required("extraMs").number(0, MAX_DELAY_MS));
    }

    private static LinkConditions.Window window(Section window) {
        int from = window.required("from").integer(0, Scenario.MAX_TICKS);
        return new LinkConditions.Window(from, window.required("to").integer(from, Integer.MAX_VALUE));
    }
}
