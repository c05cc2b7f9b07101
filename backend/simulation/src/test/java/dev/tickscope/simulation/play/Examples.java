package dev.tickscope.simulation.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.scenario.ScenarioReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The scenarios under {@code recordings/}. */
public final class Examples {
    private static final Path FOLDER = Path.of("../../recordings");

    private Examples() {}

    public static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".yaml") && !name.equals("reference-match.yaml"))
                    .filter(name -> !name.endsWith(".found.yaml"))
                    .map(name -> name.substring(0, name.length() - ".yaml".length()))
                    .sorted()
                    .toList();
        }
    }

    public static Scenario read(String name, String... overrides) {
        return ScenarioReader.read(file(name + ".yaml").orElseThrow(), List.of(overrides), Examples::file);
    }

    public static Played play(String name, String... overrides) {
        return new Played(read(name, overrides));
    }

    /** In place of the examples' folder, one that holds just this file. */
    public static AssetSource only(String name, String text) {
        return asked -> asked.equals(name) ? Optional.of(text.getBytes(UTF_8)) : Optional.empty();
    }

    public static Optional<byte[]> file(String name) {
        try {
            Path file = FOLDER.resolve(name);
            return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
