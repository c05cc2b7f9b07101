package dev.tickscope.simulation.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.memory.MemoryRecording;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.simulation.invariants.RecordedWatch;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A scenario that has been played to its end, with its records and each tick's exact states. */
public final class Played {
    public final Scenario scenario;

    private final MemoryRecording recording = new MemoryRecording();
    private final List<List<List<PawnState>>> statesByTickPeerAndPawn = new ArrayList<>();

    public Played(Scenario scenario) {
        this.scenario = scenario;
        Match match = new Match(
                scenario, RecordedWatch.around(new MatchRecorder(recording.writer()), scenario, recording.writer()));
        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
            statesByTickPeerAndPawn.add(match.worlds().stream()
                    .map(world ->
                            world.pawns().stream().map(pawn -> pawn.state()).toList())
                    .toList());
        }
    }

    /** Files are found among the examples. */
    public static Scenario read(String yaml, String... overrides) {
        return ScenarioReader.read(yaml.getBytes(UTF_8), List.of(overrides), Examples::file);
    }

    public static Played play(String yaml, String... overrides) {
        return new Played(read(yaml, overrides));
    }

    /** The server's state of the first pawn. */
    public PawnState at(int tick) {
        return at(tick, 0, 0);
    }

    public PawnState at(int tick, int peer, int pawn) {
        return statesByTickPeerAndPawn.get(tick).get(peer).get(pawn);
    }

    public PawnState last() {
        return at(scenario.ticks() - 1);
    }

    public List<PawnState> states() {
        return statesByTickPeerAndPawn.stream()
                .map(peers -> peers.get(0).get(0))
                .toList();
    }

    public List<ObjectNode> find(RecordType type, String... where) {
        return find(RecordQuery.of(type, where));
    }

    public List<ObjectNode> find(RecordQuery query) {
        return recording.find(query);
    }

    public ObjectNode only(RecordType type, String... where) {
        List<ObjectNode> found = find(type, where);
        if (found.size() != 1) {
            throw new AssertionError("expected one " + type + " where " + List.of(where) + " but found " + found);
        }
        return found.get(0);
    }

    public List<Integer> ticksOf(RecordType type, String... where) {
        return find(type, where).stream()
                .map(record -> record.path("tick").asInt())
                .toList();
    }

    public List<ObjectNode> corrections() {
        return find(RecordType.EVENT, "name=correction");
    }

    public static Vec3 vector(JsonNode list) {
        return new Vec3(
                list.path(0).asDouble(), list.path(1).asDouble(), list.path(2).asDouble());
    }
}
