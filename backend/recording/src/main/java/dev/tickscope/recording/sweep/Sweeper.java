package dev.tickscope.recording.sweep;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.parallel.Workers;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.recording.simulator.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a scenario over a grid, row by row. Another thread may ask how far it is. */
public final class Sweeper {
    private final Simulator simulator;
    private final byte[] scenario;
    private final List<String> overrides;
    private final AssetSource assets;
    private final Grid grid;
    private final List<Sample> samples = new ArrayList<>();

    /** @throws InvalidInputException when the scenario, a key or any value is wrong */
    public Sweeper(Simulator simulator, byte[] scenario, List<String> overrides, AssetSource assets, Grid grid) {
        this.simulator = simulator;
        this.scenario = scenario;
        this.overrides = overrides;
        this.assets = AssetSource.remembering(assets);
        this.grid = grid;
        IntStream.range(0, columns()).forEach(column -> load(column, 0, 1));
        IntStream.range(1, grid.y().values().size()).forEach(row -> load(0, row, 1));
    }

    /** Returns whether it got to the end. */
    public boolean run(Workers workers, BooleanSupplier goOn) {
        return workers.inOrder(grid.runs(), this::sample, this::add, goOn);
    }

    public synchronized int done() {
        return samples.size();
    }

    /** Those whose every seed has run. */
    public synchronized List<Cell> cells() {
        int seeds = grid.seeds();
        return IntStream.range(0, samples.size() / seeds)
                .mapToObj(cell ->
                        Cell.of(cell % columns(), cell / columns(), samples.subList(cell * seeds, (cell + 1) * seeds)))
                .toList();
    }

    private synchronized boolean add(Sample sample) {
        return samples.add(sample);
    }

    private Sample sample(int number) {
        int cell = number / grid.seeds();
        int seed = 1 + number % grid.seeds();
        return Sample.take(load(cell % columns(), cell / columns(), seed), seed);
    }

    private Simulation load(int column, int row, int seed) {
        List<String> all = Stream.concat(overrides.stream(), grid.overrides(column, row, seed).stream())
                .toList();
        return simulator.load(scenario, all, assets);
    }

    private int columns() {
        return grid.x().values().size();
    }
}
