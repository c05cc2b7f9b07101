package dev.tickscope.simulation;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.recording.simulator.Rules;
import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.simulation.level.Ply;
import dev.tickscope.simulation.scenario.Draft;
import dev.tickscope.simulation.scenario.PlayedScenario;
import dev.tickscope.simulation.scenario.Revisions;
import dev.tickscope.simulation.scenario.ScenarioSchema;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The game that Tickscope simulates. */
public final class CoverShooter implements Simulator {
    @Override
    public Simulation load(byte[] text, List<String> overrides, AssetSource assets) {
        return new Loaded(Revisions.read(text, overrides, assets));
    }

    @Override
    public LiveScenario play(byte[] text, List<String> overrides, AssetSource assets, Seat seat) {
        return new PlayedScenario(text, overrides, assets, seat, Loaded::new);
    }

    @Override
    public Rules rules() {
        return Loaded.Code.RULES;
    }

    @Override
    public String withExpectation(
            byte[] text, List<String> overrides, AssetSource assets, Set<Integer> leftOut, byte[] entry) {
        ObjectNode draft = Draft.of(text, overrides);
        Draft.inlineLevel(draft, assets);
        Draft.reviseExpectations(draft, leftOut, entry);
        return Draft.yaml(draft);
    }

    @Override
    public byte[] meshAsPly(String fileName, byte[] file, UnaryOperator<double[]> place) {
        return Ply.convert(fileName, file, place);
    }

    @Override
    public JsonNode schema() {
        return ScenarioSchema.build();
    }
}
