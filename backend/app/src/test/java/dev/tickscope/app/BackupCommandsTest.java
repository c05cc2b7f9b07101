package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BackupCommandsTest {
    private final GameService service = GameService.shared();

    @TempDir
    Path temp;

    @Test
    void aDeletedSessionComesBackAndCanBeForked() throws IOException {
        service.upload("PUT", "/assets/yard.level", Path.of("../../recordings/yard.level"));
        String route = "/sessions/"
                + service.upload("POST", "/sessions?wait=true", Path.of("../../recordings/evade.yaml"))
                        .get("id")
                        .asString();
        JsonNode session = service.get(route);
        Path file = temp.resolve("nightly.zip");

        assertThat(Cli.run("backup", file, "--url", service.url() + "/").exit()).isZero();
        service.send("DELETE", route, "");
        assertThat(Cli.run("restore", file, "--url", service.url()).out()).contains("Sessions added: 1");

        assertThat(service.get(route)).isEqualTo(session);
        String fork = service.post(route + "/forks?wait=true", "{\"tick\": 30}")
                .get("id")
                .asString();
        assertThat(service.get(route + "/diff/" + fork).get("equal").asBoolean())
                .isTrue();
    }

    @Test
    void aFailureIsNamedAndLeavesTheOlderFile() throws IOException {
        Path file = Files.writeString(temp.resolve("nightly.zip"), "older");

        assertFails(Cli.run("backup", file, "--url", service.url() + "/api/v1"), "answered 404");
        assertFails(Cli.run("backup", file, "--url", "localhost:8080"), "it must be like http://host:8080");
        assertFails(Cli.run("restore", file, "--url", service.url()), "this is not a backup");
        assertFails(Cli.run("restore", temp.resolve("none.zip"), "--url", service.url()), "no such file");

        assertThat(file).hasContent("older");
    }

    private static void assertFails(Cli result, String message) {
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
