package dev.tickscope.simulation.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.math.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfLoadingTest {
    private static final Vec3 A = Vec3.ZERO;
    private static final Vec3 B = new Vec3(1, 0, 0);
    private static final Vec3 C = new Vec3(0, 1, 0);
    private static final Vec3 D = new Vec3(1, 1, 0);

    /** A square's corners, each followed by a float that the stride skips, then the indices 1, 3, 2. */
    private static final byte[] BUFFER = buffer();

    private static final String URI = "'uri': 'data:application/octet-stream;base64,"
            + Base64.getEncoder().encodeToString(BUFFER) + "',";
    private static final String DOCUMENT = """
            {'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],
             'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],
             'materials': [{'name': 'brick'}], 'images': [{'uri': 'brick.png'}],
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                           {'bufferView': 1, 'componentType': 5123, 'count': 3, 'type': 'SCALAR'}],
             'bufferViews': [{'buffer': 0, 'byteLength': 64, 'byteStride': 16},
                             {'buffer': 0, 'byteOffset': 64, 'byteLength': 6}],
             'buffers': [{%s 'byteLength': 72}]}
            """.formatted(URI);

    private static byte[] buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(new float[] {0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9, 1, 1, 0, 9});
        bytes.position(64).asShortBuffer().put(new short[] {1, 3, 2});
        return bytes.array();
    }

    private static byte[] json(String document) {
        return document.replace('\'', '"').getBytes(UTF_8);
    }

    private static List<Triangle> load(byte[] file) {
        return MeshLoader.load("map.gltf", file, UpAxis.Z, 1, Vec3.ZERO).triangles();
    }

    private static List<Triangle> loadWith(String old, String replacement) {
        assertThat(DOCUMENT).contains(old);
        return load(json(DOCUMENT.replace(old, replacement)));
    }

    private static byte[] glb() {
        String text = DOCUMENT.replace(URI, "");
        byte[] json = json(text + " ".repeat(-text.length() & 3));
        ByteBuffer file = ByteBuffer.allocate(28 + json.length + BUFFER.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        return file.putInt(BUFFER.length)
                .put("BIN\0".getBytes(UTF_8))
                .put(BUFFER)
                .array();
    }

    @Test
    void bothContainersLoadWithoutTheirImages() {
        for (byte[] file : List.of(json(DOCUMENT), json("\uFEFF" + DOCUMENT.replace("\n", "\r\n")), glb())) {
            assertThat(load(file)).containsExactly(new Triangle(B, D, C));
        }
    }

    @Test
    void stripsAndFansBecomeTrianglesWithTheirMaterial() {
        assertThat(loadWith("'indices': 1", "'mode': 5, 'material': 0"))
                .containsExactly(new Triangle(A, B, C, "brick"), new Triangle(B, D, C, "brick"));
        assertThat(loadWith("'indices': 1", "'mode': 6")).containsExactly(new Triangle(B, C, A), new Triangle(C, D, A));
    }

    @Test
    void aNodeIsScaledThenTurnedThenMovedThenPlacedByItsParent() {
        List<Triangle> triangles = loadWith("[{'mesh': 0}]", """
                [{'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,50,1], 'children': [1, 2]},
                 {'mesh': 0, 'scale': [2, 2, 2], 'rotation': [0, 0, 0.70710678, 0.70710678], 'translation': [10, 0, 0]},
                 {'mesh': 0, 'scale': [-1, 1, 1]}, {'mesh': 0}]
                """);

        assertThat(triangles).hasSize(2);
        assertThat(triangles.get(0).a().distance(new Vec3(10, 2, 50))).isLessThan(1e-6);
        assertThat(triangles.get(1).a()).isEqualTo(new Vec3(-1, 0, 50));
        assertThat(triangles.get(1).normal().z()).as("a mirrored node's front").isCloseTo(1, within(1e-12));
    }

    @Test
    void aFileWithoutScenesGivesAllItsNodes() {
        assertThat(loadWith("'scene': 0, 'scenes': [{'nodes': [0]}],", "")).containsExactly(new Triangle(B, D, C));
    }

    @Test
    void sparseValuesReplaceTheirElements() {
        String sparse = """
                'type': 'VEC3', 'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5123},
                                           'values': {'bufferView': 0, 'byteOffset': 4}}
                """;

        assertThat(loadWith("'type': 'VEC3'", sparse)).containsExactly(new Triangle(new Vec3(0, 0, 9), D, C));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'uri': 'data:    | 'uri': 'map.bin', 'x': '        | buffers[0].uri: 'map.bin' is outside the file
            base64,          | base64,!                        | buffers[0].uri: its data is not base64
            '2.0'            | '1.0'                           | not a glTF 2 file
            'meshes':        | 'meshes'                        | line 2: not glTF's JSON
            'indices': 1     | 'mode': 1                       | it has no faces
            'indices': 1     | 'indices': 7                    | meshes[0].primitives[0].indices: index 7 is out of
            'count': 4       | 'count': 3                      | meshes[0].primitives[0]: vertex 3 is out of range
            'count': 4       | 'count': 2000000000             | accessors[0]: its 2000000000 elements reach past
            'count': 4       | 'count': -1                     | accessors[0].count: must be a whole number
            'count': 4       | 'count': 2.5                    | accessors[0].count: must be a whole number
            5126             | 5122                            | accessors[0]: positions must be VEC3 of floats
            'byteOffset': 64 | 'byteOffset': 70                | bufferViews[1]: it reaches past the end
            {'mesh': 0}      | {'children': [0]}               | nodes[0]: it is in the scene twice
            {'mesh': 0}      | {'scale': [1]}                  | nodes[0].scale: must be 3 numbers
            {'mesh': 0}      | {'mesh': 0, 'scale': [1e999,1,1]} | meshes[0].primitives[0]: a vertex is NaN or infinite
            'scene': 0       | 'extensionsRequired': ['KHR_draco_mesh_compression'] | its meshes are compressed
            'bufferView': 1, 'componentType': 5123, 'count': 3 | 'componentType': 5123, 'count': 2000000000 | too many
            """)
    void aWrongFileNamesThePlaceAndTheCause(String old, String replacement, String message) {
        assertThatThrownBy(() -> loadWith(old, replacement))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("map.gltf: " + message);
    }

    @Test
    void aGlbCutOffAnywhereIsRefused() {
        byte[] whole = glb();
        for (int length = 0; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> load(part)).isInstanceOf(InvalidInputException.class);
        }
    }

    @Property(tries = 1000, seed = "1", shrinking = ShrinkingMode.OFF)
    void aDamagedGlbLoadsOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = glb();
        file[random.nextInt(file.length)] = (byte) (random.nextBoolean() ? random.nextInt() : '0' + random.nextInt(10));

        assertThat(catchThrowable(() -> load(file)))
                .satisfiesAnyOf(
                        thrown -> assertThat(thrown).isNull(),
                        thrown -> assertThat(thrown).isInstanceOf(InvalidInputException.class));
    }
}
