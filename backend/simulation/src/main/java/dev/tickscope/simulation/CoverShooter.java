package dev.tickscope.simulation;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.recording.simulator.Rules;
import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import dev.tickscope.simulation.invariants.RecordedWatch;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.observe.StageRecords;
import dev.tickscope.simulation.probe.RecordedWorld;
import dev.tickscope.simulation.scenario.Draft;
import dev.tickscope.simulation.scenario.PlayedScenario;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import dev.tickscope.simulation.scenario.ScenarioSchema;
import dev.tickscope.simulation.snapshot.GameClasses;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The game that Tickscope simulates. */
public final class CoverShooter implements Simulator {
    /** Reads every class of the game, so it waits until it is needed. */
    private static final class Code {
        static final GameClasses CLASSES = new GameClasses(CoverShooter.class);
        static final Rules RULES = CLASSES.rules();
    }

    @Override
    public Rules rules() {
        return Code.RULES;
    }

    @Override
    public Simulation load(byte[] text, List<String> overrides, AssetSource assets) {
        Scenario scenario = ScenarioReader.read(text, overrides, assets);
        return new Loaded(scenario, new RecordedWorld(scenario));
    }

    @Override
    public LiveScenario play(byte[] text, List<String> overrides, AssetSource assets, Seat seat) {
        return new PlayedScenario(
                text, overrides, assets, seat, scenario -> new Loaded(scenario, new RecordedWorld(scenario)));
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
    public JsonNode schema() {
        return ScenarioSchema.build();
    }

    private record Loaded(Scenario scenario, RecordedWorld recordedWorld) implements Simulation {
        @Override
        public ObjectNode header() {
            ObjectNode header = JsonNodeFactory.instance
                    .objectNode()
                    .put("type", "session")
                    .put("format", 1)
                    .put("name", scenario.name())
                    .put("tickRate", scenario.tuning().tickRate())
                    .put("units", "cm")
                    .put("up", "z")
                    .put("handed", "left")
                    .put("description", scenario.description())
                    .put("server", scenario.server());
            scenario.peers().forEach(header.putArray("peers")::add);
            return header;
        }

        @Override
        public int ticks() {
            return scenario.ticks();
        }

        @Override
        public SortedMap<String, byte[]> assets() {
            return StageRecords.assets(scenario.stage(), scenario.pawns());
        }

        @Override
        public List<Expectation> expectations() {
            return scenario.expectations();
        }

        @Override
        public List<String> pawns() {
            return scenario.pawns().stream().map(pawn -> pawn.setup().name()).toList();
        }

        @Override
        public Run start(RecordWriter out) {
            return new Match(scenario, RecordedWatch.around(new MatchRecorder(out), scenario, out));
        }

        @Override
        public void ask(JsonNode request, long tick, List<ObjectNode> states, RecordWriter out) {
            recordedWorld.ask(request, tick, states, out);
        }
    }
}
