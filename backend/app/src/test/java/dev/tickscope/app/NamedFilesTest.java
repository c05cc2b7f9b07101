package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The service finds a name among its uploads, even when it is the path or URL of a file that would load. */
class NamedFilesTest {
    private static final String TRIANGLE = "v 0 0 0\nv 100 0 0\nv 0 100 0\nf 1 2 3\n";
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": "NAME"}]}
            """;

    private final GameService service = GameService.shared();

    @Test
    void noScenarioOrMeshOpensAPathOrAUrl(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("real.obj"), TRIANGLE);
        Files.copy(file, folder.resolve("real.obj.glb"));
        Path relative = Path.of("").toAbsolutePath().relativize(file);
        for (Object place : List.of(file, relative, file.toUri())) {
            String name = place.toString().replace('\\', '/');
            for (String scenario : List.of(
                    "level: {meshes: [{file: 'NAME'}]}",
                    "level: {include: 'NAME'}",
                    "level: {props: [{name: p, min: [0, 0, 0], max: [1, 1, 1], mesh: {file: 'NAME'}}]}",
                    "pawns: [{name: a, rig: {file: 'NAME.glb'}}]")) {
                assertThat(error(scenario.replace("NAME", name))).as(scenario).contains("there is no file");
            }
            service.send("PUT", "/assets/names.gltf", GLTF.replace("NAME", name));
            assertThat(error("level: {meshes: [{file: names.gltf}]}")).contains("is outside the file");
            service.send("PUT", "/assets/names.obj", "mtllib " + name + "\ncall " + name + "\n");
            assertThat(error("level: {meshes: [{file: names.obj}]}")).contains("it has no faces");
        }
    }

    private String error(String scenario) {
        return service.post("/scenarios/validate", "ticks: 1\n" + scenario)
                .at("/error/message")
                .asString("");
    }
}
