package dev.tickscope.simulation.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.world.InputScript;
import dev.tickscope.simulation.world.PawnSpec;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A scenario whose one pawn's script grows as it is played. What is played is read from the very text that is saved,
 * so the two cannot differ.
 */
public final class PlayedScenario implements LiveScenario {
    private static final int MAX_SECONDS = 600;
    /** No tick adds more to the saved scenario, which must stay small enough to be read. */
    private static final int MAX_ENTRY_BYTES = 220;

    private final Value document;
    private final Simulation simulation;
    private final PawnSpec pawn;
    private final InputQueue queue = new InputQueue();
    private final StringJoiner entries = new StringJoiner(",\n", "[", "]");
    private int ticksFed;

    /** @param simulate makes a simulation of the scenario */
    public PlayedScenario(
            byte[] text,
            List<String> overrides,
            AssetSource assets,
            Seat seat,
            Function<Revisions, Simulation> simulate) {
        Scenario given = ScenarioReader.read(text, overrides, assets);
        PawnSpec chosen = Seating.pawn(given, seat);
        document = Seating.seated(ScenarioReader.document(text, overrides), given, chosen, seat);
        int room = (Value.MAX_BYTES - document.toYaml().length) / MAX_ENTRY_BYTES;
        if (room < given.tuning().tickRate()) {
            throw new InvalidInputException("the scenario leaves no room for a player's inputs within the limit of "
                    + (Value.MAX_BYTES >> 20) + " MiB; move its level to a file, and include that");
        }
        int ticks = Math.min(room, MAX_SECONDS * given.tuning().tickRate());
        Revisions scenario = Revisions.read(lasting(ticks).toYaml(), List.of(), assets);
        simulation = simulate.apply(scenario);
        pawn = Seating.pawn(scenario.latest(), seat);
    }

    @Override
    public Simulation simulation() {
        return simulation;
    }

    @Override
    public ObjectNode player() {
        Command now = pawn.inputs().at(ticksFed).command();
        ObjectNode player = JsonNodeFactory.instance
                .objectNode()
                .put("pawn", pawn.setup().name())
                .put("peer", pawn.controller());
        player.putArray("look").add(now.yaw()).add(now.pitch());
        return player;
    }

    @Override
    public void input(JsonNode input) {
        queue.add(ScriptReader.untimed(parse(input.toString())));
    }

    @Override
    public void letGo() {
        queue.letGo();
    }

    @Override
    public void feed(int tick) {
        Command before = pawn.inputs().at(tick).command();
        ScriptWriter.entry(tick, before, queue.take(before)).ifPresent(entry -> {
            InputScript.Builder more = new InputScript.Builder();
            ScriptReader.input(parse(entry), more);
            more.appendTo(pawn.inputs());
            entries.add(entry);
        });
        ticksFed = tick + 1;
    }

    @Override
    public byte[] scenario() {
        return lasting(Math.max(1, ticksFed))
                .with(List.of("pawns", pawn.setup().name(), "inputs"), entries.toString())
                .toYaml();
    }

    private Value lasting(int ticks) {
        return document.with(List.of("ticks"), Integer.toString(ticks));
    }

    private static Value parse(String text) {
        return Value.parsePart(text.getBytes(UTF_8), "the input");
    }
}
