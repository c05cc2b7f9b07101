package dev.tickscope.simulation.match;

import dev.tickscope.recording.DiscardingWriter;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.scenario.Revisions;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.snapshot.Landmarks;
import dev.tickscope.simulation.snapshot.StateGraph;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.InputScript;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A recorded match that can be saved, and that follows its scenario's forks. On a fork's tick it builds a new match
 * from the changed scenario, and that takes over the old one's state.
 */
public final class ResumableRun implements Simulation.Run {
    /** A snapshot refers to these whole. */
    public static final List<Class<?>> SEALED =
            List.of(Level.class, TriangleMesh.class, CoverMap.class, InputScript.class, Tuning.class);

    private record Built(Scenario scenario, Match match, StateGraph state) {}

    private final Revisions revisions;
    private final Landmarks constants;
    private final BiFunction<Scenario, RecordWriter, Match> matches;
    private RecordWriter out;
    private Built built;
    private boolean writerChanged;
    private int tick;

    /**
     * See {@link Simulation#resume}.
     *
     * @param matches builds a match that records to a writer
     */
    public ResumableRun(
            Revisions revisions,
            Landmarks constants,
            BiFunction<Scenario, RecordWriter, Match> matches,
            @Nullable Snapshot from,
            int until,
            RecordWriter writer) {
        this.revisions = revisions;
        this.constants = constants;
        this.matches = matches;
        tick = from == null ? 0 : from.tick;
        out = tick < until ? new DiscardingWriter() : writer;
        built = build(revisions.at(tick - 1));
        if (from != null) {
            built.state().restore(from.bytes);
        }
        if (tick < until) {
            while (tick < until) {
                step();
            }
            out = writer;
            writerChanged = true;
        }
    }

    private Built build(Scenario scenario) {
        Match match = matches.apply(scenario, out);
        return new Built(
                scenario,
                match,
                new StateGraph(match, constants.with("scenario", scenario).withSealed("out", out)));
    }

    @Override
    public void step() {
        if (writerChanged || revisions.changesAt(tick)) {
            Built next = build(revisions.at(tick));
            next.state().takeOver(built.state());
            next.match().restage(built.scenario().stage());
            built = next;
            writerChanged = false;
        }
        built.match().step();
        tick++;
    }

    @Override
    public Optional<Snapshot> save() {
        return Optional.of(new Snapshot(tick, built.state().save()));
    }
}
