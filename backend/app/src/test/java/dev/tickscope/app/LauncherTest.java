package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script, in a checkout whose Maven writes "new" into the jar and whose Java prints the jar. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String JAR = "backend/app/target/tickscope.jar";

    @TempDir
    Path root;

    @BeforeEach
    void checkOutAndBuild() throws IOException {
        script("tickscope", Files.readString(Path.of("../../tickscope")));
        script("bin/mvn", "#!/bin/sh\nprintf new > " + JAR);
        for (String tool : List.of("java", "node", "npm")) {
            script("bin/" + tool, "#!/bin/sh\ncat \"$2\"");
        }
        for (String source : List.of("pom.xml", ".mvn/jvm.config", "frontend/main.ts", "recordings/a.yaml")) {
            write(source, "");
        }
        write(JAR, "old");
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.toList()) {
                Files.setLastModifiedTime(path, FileTime.from(Instant.EPOCH));
            }
        }
    }

    @Test
    void aHuntsFindStartsNoBuildThoughAChangedExampleDoes() throws Exception {
        write("recordings/a.found.yaml", "ticks: 1");
        assertThat(launch()).isEqualTo("old");

        write("recordings/a.yaml", "ticks: 1");
        assertThat(launch()).isEqualTo("new");
    }

    @Test
    void aBuildLeavesARunningServiceItsJar() throws Exception {
        try (InputStream running = Files.newInputStream(root.resolve(JAR))) {
            Files.delete(root.resolve("frontend/main.ts"));

            assertThat(launch()).isEqualTo("new");
            assertThat(running).hasContent("old");
        }
    }

    private String launch() throws IOException, InterruptedException {
        var command = new ProcessBuilder(root.resolve("tickscope").toString());
        command.environment().put("JAVA_HOME", root.toString());
        command.environment().merge("PATH", root.resolve("bin").toString(), (others, own) -> own + ":" + others);
        Process process = command.start();
        assertThat(process.waitFor()).isZero();
        return process.inputReader().readLine();
    }

    private void script(String name, String text) throws IOException {
        assertThat(write(name, text).toFile().setExecutable(true)).isTrue();
    }

    private Path write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }
}
