package dev.tickscope.simulation.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.diff.DiffOptions;
import dev.tickscope.recording.diff.Difference;
import dev.tickscope.recording.diff.FirstDifference;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.InForce;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Snapshot;
import dev.tickscope.simulation.CoverShooter;
import dev.tickscope.simulation.play.Examples;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A simulation that has been run into chunks, with the ways to fork it and to compare it. */
final class Recorded {
    final Simulation simulation;
    final List<Chunk> chunks = new ArrayList<>();
    private final ChunkWriter writer = new ChunkWriter(chunks::add);

    Recorded(Simulation simulation) {
        this.simulation = simulation;
        record(simulation.start(writer), 0, simulation.ticks());
    }

    /**
     * Does what the service does for a fork: a first run records up to {@code tick} and is saved on the way, and a
     * second goes on from those bytes.
     *
     * @param readsBack whether the second may read the first's records
     */
    Recorded(Simulation simulation, int snapshotTick, int tick, boolean readsBack) {
        this.simulation = simulation;
        Simulation.Run first = simulation.resume(null, 0, RecordSource.NONE, writer);
        record(first, 0, snapshotTick);
        Snapshot snapshot = first.save().orElseThrow();
        record(first, snapshotTick, tick);
        var earlier = new Recording(simulation.header(), List.of(), readsBack ? List.copyOf(chunks) : List.of());
        record(simulation.resume(snapshot, tick, earlier::find, writer), tick, simulation.ticks());
    }

    private void record(Simulation.Run run, int from, int until) {
        IntStream.range(from, until).forEach(unused -> run.step());
        writer.flush();
    }

    static Simulation example(String name, String... overrides) {
        return new CoverShooter().load(Examples.file(name + ".yaml").orElseThrow(), List.of(overrides), Examples::file);
    }

    static Simulation scenario(String yaml) {
        return new CoverShooter().load(yaml.getBytes(UTF_8), List.of(), Examples::file);
    }

    /** @param changes JSON with single quotes */
    static Simulation fork(Simulation parent, String changes) {
        JsonNode json = RecordJson.MAPPER.readTree(changes.replace('\'', '"'));
        return parent.fork(Fork.of("parent", "parent", json), Examples::file);
    }

    Recorded fork(String changes) {
        return new Recorded(fork(simulation, changes));
    }

    Optional<Difference> differenceFrom(Recorded other, String... ignored) {
        return differenceFrom(other, Long.MIN_VALUE, ignored);
    }

    Optional<Difference> differenceFrom(Recorded other, long from, String... ignored) {
        var options = new DiffOptions(List.of(), List.of(ignored), 0, from, Long.MAX_VALUE);
        return FirstDifference.between(other.recording(), recording(), options);
    }

    List<ObjectNode> find(RecordType type, String... where) {
        return recording().find(RecordQuery.of(type, where));
    }

    ObjectNode state(String entity, int tick) {
        return InForce.at(tick, chunks, "server", entity).get(0);
    }

    private Recording recording() {
        return new Recording(simulation.header(), List.of(), chunks);
    }
}
