package dev.tickscope.benchmarks.workload;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.simulator.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The calls with which a simulation wrote its records, to be made again without the cost of simulating. */
public final class Tape implements RecordWriter {
    private final List<List<Consumer<RecordWriter>>> ticks = new ArrayList<>();
    private List<Consumer<RecordWriter>> calls = new ArrayList<>();
    private long records;

    private Tape() {}

    public static Tape of(Simulation simulation) {
        var tape = new Tape();
        Simulation.Run run = simulation.start(tape);
        for (int tick = 0; tick < simulation.ticks(); tick++) {
            run.step();
            tape.ticks.add(tape.calls);
            tape.calls = new ArrayList<>();
        }
        return tape;
    }

    public int ticks() {
        return ticks.size();
    }

    /** A record and its completions count once. */
    public long records() {
        return records;
    }

    public void play(int tick, RecordWriter out) {
        for (Consumer<RecordWriter> call : ticks.get(tick)) {
            call.accept(out);
        }
    }

    private RecordWriter keep(Consumer<RecordWriter> call) {
        calls.add(call);
        return this;
    }

    @Override
    public RecordWriter begin(RecordType type, long tick, String peer, @Nullable String entity) {
        records++;
        return keep(out -> out.begin(type, tick, peer, entity));
    }

    @Override
    public RecordWriter complete(
            RecordType type, long firstTick, long tick, String peer, @Nullable String entity, String id) {
        return keep(out -> out.complete(type, firstTick, tick, peer, entity, id));
    }

    @Override
    public RecordWriter put(String key, float value) {
        return keep(out -> out.put(key, value));
    }

    @Override
    public RecordWriter put(String key, double value) {
        return keep(out -> out.put(key, value));
    }

    @Override
    public RecordWriter put(String key, long value) {
        return keep(out -> out.put(key, value));
    }

    @Override
    public RecordWriter put(String key, boolean value) {
        return keep(out -> out.put(key, value));
    }

    @Override
    public RecordWriter put(String key, String value) {
        return keep(out -> out.put(key, value));
    }

    @Override
    public RecordWriter vector(String key, float x, float y, float z) {
        return keep(out -> out.vector(key, x, y, z));
    }

    @Override
    public RecordWriter vector(String key, double x, double y, double z) {
        return keep(out -> out.vector(key, x, y, z));
    }

    @Override
    public RecordWriter object(String key) {
        return keep(out -> out.object(key));
    }

    @Override
    public RecordWriter list(String key) {
        return keep(out -> out.list(key));
    }

    @Override
    public RecordWriter element() {
        return keep(RecordWriter::element);
    }

    @Override
    public RecordWriter element(String value) {
        return keep(out -> out.element(value));
    }

    @Override
    public RecordWriter element(double value) {
        return keep(out -> out.element(value));
    }

    @Override
    public RecordWriter element(float x, float y, float z) {
        return keep(out -> out.element(x, y, z));
    }

    @Override
    public RecordWriter close() {
        return keep(RecordWriter::close);
    }

    @Override
    public void end() {
        calls.add(RecordWriter::end);
    }
}
