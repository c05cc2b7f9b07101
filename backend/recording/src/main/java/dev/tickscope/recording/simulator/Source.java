package dev.tickscope.recording.simulator;

import dev.tickscope.recording.Attachment;
import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * A simulation with all that it was loaded from, so that a recording of it can be simulated again anywhere.
 *
 * @param inputs the files that the scenario and its forks name
 * @param absent the files that it would have used if they had been there, which must not appear halfway
 */
public record Source(
        Simulation simulation,
        Rules rules,
        Attachment scenario,
        Map<String, byte[]> inputs,
        Set<String> absent,
        List<String> overrides,
        List<Fork> forks) {

    /** Like {@link Simulator#load}, and keeps each file that is read. */
    public static Source load(Simulator simulator, byte[] scenario, List<String> overrides, AssetSource assets) {
        Map<String, byte[]> inputs = new TreeMap<>();
        Set<String> absent = new TreeSet<>();
        Simulation simulation =
                simulator.load(scenario, overrides, AssetSource.keeping(noting(assets, absent), inputs));
        return new Source(
                simulation,
                simulator.rules(),
                Attachment.scenario(scenario),
                inputs,
                absent,
                List.copyOf(overrides),
                List.of());
    }

    /**
     * Loads what a recording carries, by today's rules.
     *
     * @throws InvalidInputException saying what is missing, or what no longer loads
     */
    public static Source of(Simulator simulator, Recording recording) {
        Origin origin = Origin.in(recording.header())
                .orElseThrow(
                        () -> new InvalidInputException(
                                "Tickscope did not simulate it: its header has no 'simulation', so there is no scenario to run"));
        byte[] scenario = recording
                .file(Attachment.Role.SCENARIO, "")
                .orElseThrow(() -> new InvalidInputException("its scenario is missing; export it as .tickrec"));
        AssetSource carried = name -> recording.file(Attachment.Role.INPUT, name);
        try {
            Source source = load(simulator, scenario, origin.overrides(), carried);
            for (Fork fork : origin.forks()) {
                source = source.fork(fork, carried);
            }
            return source;
        } catch (InvalidInputException e) {
            String why = origin.rules().equals(simulator.rules())
                    ? ""
                    : "; " + origin.rules().comparedWith(simulator.rules());
            String hint = origin.merged() ? "; JSON Lines leaves out large files, and a .tickrec carries them" : "";
            throw new InvalidInputException("its scenario does not load: " + e.getMessage() + hint + why, e);
        }
    }

    /** JSON Lines leaves out the files that records refer to, and the scenario gives them again. */
    public static Recording withAssets(Simulator simulator, Recording recording) {
        if (recording.files().stream().anyMatch(file -> file.role() == Attachment.Role.OUTPUT)) {
            return recording;
        }
        try {
            return new Recording(recording.header(), of(simulator, recording).files(), recording.chunks());
        } catch (InvalidInputException notOursOrNoLongerLoads) {
            // Its records can be viewed all the same, and a fork or a probe will say what is wrong.
            return recording;
        }
    }

    /** @param assets asked only for the files that this does not have yet */
    public Source fork(Fork fork, AssetSource assets) {
        Map<String, byte[]> more = new TreeMap<>(inputs);
        Set<String> stillAbsent = new TreeSet<>(absent);
        return new Source(
                simulation.fork(fork, AssetSource.keeping(noting(assets, stillAbsent), more)),
                rules,
                scenario,
                more,
                stillAbsent,
                overrides,
                Stream.concat(forks.stream(), Stream.of(fork)).toList());
    }

    private static AssetSource noting(AssetSource assets, Set<String> absent) {
        return name -> {
            Optional<byte[]> found = absent.contains(name) ? Optional.empty() : assets.find(name);
            if (found.isEmpty()) {
                absent.add(name);
            }
            return found;
        };
    }

    /** How many of a recording's whole ticks this gives. A game that was cut short has more than its scenario. */
    public int ticksOf(Origin recorded) {
        return Math.max(0, Math.min(recorded.ticks(), simulation.ticks()));
    }

    /** The simulation's header, with its {@link Origin}. */
    public ObjectNode header() {
        return new Origin(rules, simulation.ticks(), overrides, forks, false).putIn(simulation.header());
    }

    public List<Attachment> files() {
        List<Attachment> files = new ArrayList<>(List.of(scenario));
        files.addAll(Attachment.all(Attachment.Role.INPUT, inputs));
        files.addAll(Attachment.all(Attachment.Role.OUTPUT, simulation.assets()));
        return files;
    }

    /** @param chunks those of a whole run */
    public Recording recording(List<? extends StoredChunk> chunks) {
        return new Recording(header(), files(), chunks);
    }
}
