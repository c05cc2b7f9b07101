package dev.tickscope.simulation.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.DiscardingWriter;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.diff.DiffOptions;
import dev.tickscope.recording.diff.Difference;
import dev.tickscope.recording.diff.FirstDifference;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.InForce;
import dev.tickscope.recording.read.MergedReader;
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
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A simulation that has been run into chunks, with the ways to fork it and to compare it. */
final class Recorded {
    final Simulation simulation;
    final List<Chunk> chunks = new ArrayList<>();
    private final ChunkWriter writer = new ChunkWriter(chunks::add);

    Recorded(Simulation simulation) {
        this(simulation, null, 0);
    }

    /** Records from {@code tick} on. */
    Recorded(Simulation simulation, @Nullable Snapshot from, int tick) {
        this.simulation = simulation;
        Simulation.Run run = tick == 0 ? simulation.start(writer) : simulation.resume(from, tick, writer);
        IntStream.range(tick, simulation.ticks()).forEach(unused -> run.step());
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

    static Snapshot snapshot(Simulation simulation, int tick) {
        return simulation.resume(null, tick, new DiscardingWriter()).save().orElseThrow();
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
        List<ObjectNode> found = new ArrayList<>();
        new MergedReader(chunks, RecordQuery.of(type, where)).forEachRemaining(found::add);
        return found;
    }

    ObjectNode state(String entity, int tick) {
        return InForce.at(tick, chunks, "server", entity).get(0);
    }

    private Recording recording() {
        return new Recording(simulation.header(), List.of(), chunks);
    }
}
