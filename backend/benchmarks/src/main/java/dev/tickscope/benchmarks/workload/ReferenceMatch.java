package dev.tickscope.benchmarks.workload;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.simulation.CoverShooter;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.scenario.ScenarioReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The workload's scenario, at any length. */
public final class ReferenceMatch {
    public static final int TICK_RATE = 60;

    private final byte[] scenario;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final int ticks;

    public ReferenceMatch(Path recordings) throws IOException {
        scenario = Files.readAllBytes(recordings.resolve("reference-match.yaml"));
        AssetSource beside = name -> {
            try {
                Path file = recordings.resolve(name);
                return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        ticks = new CoverShooter()
                .load(scenario, List.of(), AssetSource.keeping(beside, files))
                .ticks();
    }

    /** Its own length. */
    public int ticks() {
        return ticks;
    }

    public Simulation load(int length) {
        return new CoverShooter().load(scenario, List.of("ticks=" + length), this::file);
    }

    /** Simulates with no observer at all, and gives the seconds that had passed before each tick and at the end. */
    public double[] simulateUnrecorded(int length) {
        double[] elapsed = new double[length + 1];
        long began = System.nanoTime();
        var match =
                new Match(ScenarioReader.read(scenario, List.of("ticks=" + length), this::file), MatchObserver.NONE);
        for (int tick = 0; tick < length; tick++) {
            elapsed[tick] = Timing.since(began);
            match.step();
        }
        elapsed[length] = Timing.since(began);
        return elapsed;
    }

    /** Has a service simulate and store it. */
    public Stored record(Api api, int length) throws IOException, InterruptedException {
        for (var file : files.entrySet()) {
            api.send("PUT", "/assets/" + file.getKey(), file.getValue());
        }
        long began = System.nanoTime();
        JsonNode session = api.send("POST", "/sessions?wait=true&set=ticks=" + length, scenario);
        return Stored.of(session, Timing.since(began));
    }

    private Optional<byte[]> file(String name) {
        return Optional.ofNullable(files.get(name));
    }
}
