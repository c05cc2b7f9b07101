package dev.tickscope.app;

import dev.tickscope.app.durability.Api;
import dev.tickscope.app.durability.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What earlier builds have stored must always open. A fixture is never changed; a new version gets a new one. */
class FixturesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");

    @TempDir
    Path data;

    static List<Fixture> fixtures() throws IOException {
        try (Stream<Path> folders = Files.list(FIXTURES)) {
            return folders.sorted().map(Fixture::new).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void itsDatabaseOpensWhole(Fixture fixture) throws IOException {
        fixture.unpackDatabase(data);
        try (var service = new GameService(data)) {
            fixture.assertDatabaseIsWhole(new Api(service.url()));
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void itsFilesImportWhole(Fixture fixture) throws IOException {
        fixture.assertFilesImportWhole(new Api(GameService.shared().url()));
    }

    @Test
    @EnabledIfSystemProperty(named = "fixture", matches = ".+")
    void addOneForThisBuild() throws IOException {
        var fixture = new Fixture(Files.createDirectories(FIXTURES).resolve(System.getProperty("fixture")));
        try (var service = new GameService(data)) {
            fixture.record(new Api(service.url()));
        }
        fixture.keepDatabase(data);
    }
}
