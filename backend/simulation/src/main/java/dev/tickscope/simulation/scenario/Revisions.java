package dev.tickscope.simulation.scenario;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Changeable;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.scenario.document.Value;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** A scenario over time: as it was written, and as it is from each fork's tick on. Immutable. */
public final class Revisions {
    private static final int MAX_FORKS = 100;

    private record Revision(Value document, Scenario scenario) {}

    private final NavigableMap<Integer, Revision> byTick;
    private final int forks;

    private Revisions(NavigableMap<Integer, Revision> byTick, int forks) {
        this.byTick = byTick;
        this.forks = forks;
    }

    public static Revisions read(byte[] text, List<String> overrides, AssetSource assets) {
        Value document = ScenarioReader.document(text, overrides);
        Scenario scenario = ScenarioReader.read(document, assets, null);
        return new Revisions(new TreeMap<>(Map.of(0, new Revision(document, scenario))), 0);
    }

    /** The changes that earlier forks made on later ticks are kept, and this fork's are made on top of them. */
    public Revisions with(Fork fork, AssetSource assets) {
        if (forks == MAX_FORKS) {
            throw new InvalidInputException("a session is at most " + MAX_FORKS + " forks deep");
        }
        if (fork.tick() < 0) {
            throw new InvalidInputException("there is no tick " + fork.tick() + " to fork at");
        }
        NavigableMap<Integer, Revision> old = new TreeMap<>(byTick.tailMap(fork.tick()));
        old.put(fork.tick(), revisionAt(fork.tick()));
        var next = new Revisions(new TreeMap<>(byTick.headMap(fork.tick())), forks + 1);
        old.forEach((tick, revision) -> next.byTick.put(tick, next.revise(revision, fork, tick, assets)));
        if (next.latest().ticks() <= fork.tick()) {
            throw new InvalidInputException("a run of " + next.latest().ticks() + " ticks has no tick " + fork.tick()
                    + " to fork at; set ticks to lengthen it");
        }
        return next;
    }

    /** Needs the revisions before {@code tick}. */
    private Revision revise(Revision old, Fork fork, int tick, AssetSource assets) {
        // What the parent expects may name what the fork takes out.
        Value document = old.document().without(List.of("expect"));
        for (String override : fork.overrides()) {
            document = document.with(override, ScenarioReader.KEYS);
        }
        if (!fork.inputs().isEmpty()) {
            document = InputsEdit.apply(document, part(fork.inputs(), "inputs"), fork.tick());
        }
        if (!fork.level().isEmpty()) {
            document = LevelEdit.apply(document, part(fork.level(), "level"), assets, tick == fork.tick());
        }
        Scenario scenario = ScenarioReader.read(
                document, assets, keepsStage(fork) ? old.scenario().stage() : null);
        if (tick > 0) {
            FixedKeys.check(at(tick - 1), scenario, tick);
        }
        if (tick > 0 && !keepsStage(fork)) {
            CoverMap cover =
                    scenario.stage().cover().following(at(tick - 1).stage().cover());
            scenario = ScenarioReader.read(document, assets, scenario.stage().withCover(cover));
        }
        return new Revision(document, scenario);
    }

    /** Loading a level can take seconds. Tuning and pawns bear on the survey of its cover. */
    private static boolean keepsStage(Fork fork) {
        return fork.level().isEmpty()
                && fork.set().propertyNames().stream().allMatch(key -> key.matches("clients\\..*|ticks|seed|name"));
    }

    private static Value part(ObjectNode json, String key) {
        return Value.parsePart(RecordJson.MAPPER.writeValueAsBytes(json), "the fork's " + key);
    }

    /** The one by which this tick is simulated. */
    public Scenario at(int tick) {
        return revisionAt(tick).scenario();
    }

    public Changeable changeable(int tick, AssetSource assets) {
        Revision revision = revisionAt(tick);
        return Changeables.of(revision.document(), revision.scenario(), tick, assets);
    }

    private Revision revisionAt(int tick) {
        return Objects.requireNonNull(byTick.floorEntry(Math.max(0, tick))).getValue();
    }

    /** With every fork's changes, so it has the run's name and length. */
    public Scenario latest() {
        return at(Integer.MAX_VALUE);
    }

    public boolean changesAt(int tick) {
        return tick > 0 && byTick.containsKey(tick);
    }

    public List<Scenario> all() {
        return byTick.values().stream().map(Revision::scenario).toList();
    }
}
