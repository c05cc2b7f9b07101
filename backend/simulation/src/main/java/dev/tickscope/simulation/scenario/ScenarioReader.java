package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.net.ClientSpec;
import dev.tickscope.simulation.scenario.document.Section;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.PawnSpec;
import dev.tickscope.simulation.world.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's top level, and hands each section to its own reader. */
public final class ScenarioReader {
    static final List<String> KEYS = List.of(
            "name",
            "description",
            "seed",
            "tickRate",
            "ticks",
            "server",
            "level",
            "clients",
            "classes",
            "pawns",
            "tuning",
            "invariants",
            "expect");

    private static final int MAX_TICK_RATE = 1000;
    private static final int MAX_DESCRIPTION = 2000;

    private ScenarioReader() {}

    static Value document(byte[] text, List<String> overrides) {
        Value root = Value.parse(text, "");
        if (root.isEmpty()) {
            throw root.wrong("the scenario is empty");
        }
        for (String override : overrides) {
            root = root.with(override, KEYS);
        }
        return root;
    }

    public static Scenario read(byte[] text, List<String> overrides, AssetSource assets) {
        return read(document(text, overrides), assets, null);
    }

    /** @param loaded the stage of an earlier reading with the same level, tuning and pawns, to save loading it again */
    public static Scenario read(Value root, AssetSource assets, @Nullable Stage loaded) {
        Section top = root.section(KEYS);
        Tuning tuning = TuningReader.read(top, new Tuning(top.integer("tickRate", 1, MAX_TICK_RATE, 60)));
        List<ClientSpec> clients = ClientReader.read(top, tuning);
        ActorNames actors = new ActorNames();
        LevelReader level = new LevelReader(top, assets, actors);
        List<PawnSpec> pawns = new PawnReader(
                        top, tuning, Scenario.peers(clients), level.spawns(), actors, new RigReader(assets))
                .read();
        return new Scenario(
                top.name("name", "untitled"),
                top.optional("description").map(ScenarioReader::description).orElse(""),
                top.optional("seed")
                        .map(seed -> seed.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(0L),
                top.required("ticks").integer(1, Scenario.MAX_TICKS),
                top.optional("server")
                        .map(server -> server.word("kind of server", List.of("dedicated", "listen")))
                        .orElse(clients.isEmpty() ? "listen" : "dedicated"),
                tuning,
                loaded == null ? level.stage(tuning, pawns) : loaded,
                clients,
                pawns,
                ExpectationReader.invariants(top),
                ExpectationReader.read(top, Scenario.peers(clients), actors.all()));
    }

    private static String description(Value value) {
        if (value.text().length() > MAX_DESCRIPTION) {
            throw value.wrong("is longer than the limit of " + MAX_DESCRIPTION + " characters");
        }
        return value.text().strip();
    }
}
