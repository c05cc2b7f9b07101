package dev.tickscope.simulation;

import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Changeable;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.recording.simulator.Rules;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.simulation.invariants.RecordedWatch;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.ResumableRun;
import dev.tickscope.simulation.observe.EarlierRecords;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.observe.StageRecords;
import dev.tickscope.simulation.probe.RecordedWorld;
import dev.tickscope.simulation.scenario.Revisions;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.snapshot.GameClasses;
import dev.tickscope.simulation.snapshot.Landmarks;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A scenario of this game, with its forks. */
final class Loaded implements Simulation {
    /** This reads every class of the game, so it waits until it is needed. */
    static final class Code {
        static final GameClasses CLASSES = new GameClasses(Loaded.class);
        static final Rules RULES = CLASSES.rules();

        private Code() {}
    }

    /** This initialises every class of the game, which only a run that can be saved needs. */
    private static final class Constants {
        static final Landmarks ALL =
                Landmarks.ofConstants(Code.CLASSES, Loaded.class.getPackageName(), ResumableRun.SEALED);
    }

    private final Revisions revisions;
    private final Scenario latest;
    private final IdentityHashMap<Scenario, RecordedWorld> worlds = new IdentityHashMap<>();

    Loaded(Revisions revisions) {
        this.revisions = revisions;
        this.latest = revisions.latest();
        revisions.all().forEach(scenario -> worlds.put(scenario, new RecordedWorld(scenario)));
    }

    @Override
    public ObjectNode header() {
        ObjectNode header = JsonNodeFactory.instance
                .objectNode()
                .put("type", "session")
                .put("format", 1)
                .put("name", latest.name())
                .put("tickRate", latest.tuning().tickRate())
                .put("units", "cm")
                .put("up", "z")
                .put("handed", "left")
                .put("description", latest.description())
                .put("server", latest.server());
        latest.peers().forEach(header.putArray("peers")::add);
        return header;
    }

    @Override
    public int ticks() {
        return latest.ticks();
    }

    @Override
    public SortedMap<String, byte[]> assets() {
        SortedMap<String, byte[]> assets = new TreeMap<>();
        revisions.all().forEach(scenario -> assets.putAll(StageRecords.assets(scenario.stage(), scenario.pawns())));
        return assets;
    }

    @Override
    public List<Expectation> expectations() {
        return latest.expectations();
    }

    @Override
    public List<String> pawns() {
        return latest.pawns().stream().map(pawn -> pawn.setup().name()).toList();
    }

    @Override
    public Run start(RecordWriter out) {
        return revisions.all().size() == 1
                ? match(latest, new MatchRecorder(out), out)
                : resume(null, 0, RecordSource.NONE, out);
    }

    private static Match match(Scenario scenario, MatchRecorder recorder, RecordWriter out) {
        return new Match(scenario, RecordedWatch.around(recorder, scenario, out));
    }

    @Override
    public Simulation fork(Fork fork, AssetSource assets) {
        return new Loaded(revisions.with(fork, assets));
    }

    @Override
    public Changeable changeable(int tick, AssetSource assets) {
        return revisions.changeable(tick, assets);
    }

    @Override
    public Run resume(@Nullable Snapshot from, int tick, RecordSource stored, RecordWriter out) {
        var earlier = new EarlierRecords(stored, tick);
        return new ResumableRun(
                revisions,
                Constants.ALL.withSealed("earlier", earlier),
                (scenario, writer) -> match(scenario, new MatchRecorder(writer, earlier), writer),
                from,
                tick,
                out);
    }

    @Override
    public void ask(JsonNode request, long tick, List<ObjectNode> states, RecordWriter out) {
        Scenario scenario = revisions.at((int) Math.min(tick, Integer.MAX_VALUE));
        Objects.requireNonNull(worlds.get(scenario)).ask(request, tick, states, out);
    }
}
