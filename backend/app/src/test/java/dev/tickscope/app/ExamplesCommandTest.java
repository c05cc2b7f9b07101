package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesCommandTest {
    @Test
    void theExamplesRunWhereTheyAreWrittenAndAnEditIsKept(@TempDir Path root) throws IOException {
        Path folder = root.resolve("new/recordings");

        assertThat(Cli.run("examples", folder).exit()).isZero();
        assertThat(folder.resolve("hound.gltf")).hasSameBinaryContentAs(Path.of("../../recordings/hound.gltf"));
        assertThat(Cli.run("run", folder.resolve("mantle.yaml")).exit()).isZero();

        Path edited = Files.writeString(folder.resolve("mantle.yaml"), "ticks: 1");
        assertThat(Cli.run("examples", folder).out()).startsWith("Wrote 0 files");
        assertThat(edited).hasContent("ticks: 1");
        assertThat(Cli.run("examples", edited).err()).contains("it is a file");
    }
}
