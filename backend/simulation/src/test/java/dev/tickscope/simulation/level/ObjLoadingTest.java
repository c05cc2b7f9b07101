package dev.tickscope.simulation.level;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.CheckObserver;
import dev.tickscope.simulation.collision.CollisionWorld;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Level;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjLoadingTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 2 0.5\n";

    private static TriangleMesh load(String text) {
        return MeshLoader.load("Hall.OBJ", text.getBytes(UTF_8), UpAxis.Z, 1, Vec3.ZERO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CORNERS + "f 1 2 3",
                CORNERS + "f -3 -2 -1\n\n",
                "f 1 2 3\n" + CORNERS,
                CORNERS + "vn 0 0 1\nvt 0 0\nmtllib ../gone.mtl\ns off\nl 1 2\nf 1/1/1 2//1 3/1",
                "\uFEFFv 0 0 0\r\nv 1 0 0\r\n\r\nv 0 2 0.5\r\nf 1 2 3\r\n",
                "# a hall\r  V\t0 0 0 1\rv +1. 0 0 0.2 0.2 0.2 # grey\rv 0 2E0 .5\rF 1 2 \\\r 3"
            })
    void everySpellingGivesTheSameTriangle(String text) {
        assertThat(load(text).triangles())
                .containsExactly(new Triangle(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 2, 0.5)));
    }

    @Test
    void aFileWithYUpIsTurnedScaledAndMovedAndStillFacesUp() {
        byte[] file = "v 5000.0001 3 0\nv 0 3 0\nv 0 3 2\nf 1 2 3".getBytes(UTF_8);

        Triangle triangle = MeshLoader.load("a.obj", file, UpAxis.Y, 100, new Vec3(0, 7, 0))
                .triangles()
                .get(0);

        assertThat(triangle.a().distance(new Vec3(500_000.01, 7, 300))).isLessThan(1e-9);
        assertThat(triangle.b()).isEqualTo(new Vec3(0, 207, 300));
        assertThat(triangle.normal().z()).isCloseTo(1, within(1e-12));
    }

    @Test
    void facesKeepTheirMaterials() {
        assertThat(load(CORNERS + "f 1 2 3\nusemtl old brick \nf 1 2 3\nusemtl Material_#25\nf 1 2 3")
                        .triangles())
                .extracting(Triangle::material)
                .containsExactly(null, "old brick", "Material_#25");
    }

    @Test
    void aConcaveFloorWithEmptyTrianglesCollidesExceptInItsNotch() {
        TriangleMesh mesh = load("""
                v 0 0 0\nv 150 0 0\nv 300 0 0\nv 300 300 0\nv 200 300 0\nv 200 100 0\nv 100 100 0\nv 100 300 0
                v 0 300 0\nf 1 1 1\nf 1 2 3\nf 1 2 3 4 5 6 7 8 9
                """);
        Tracer tracer = new CollisionWorld(
                        Level.builder().mesh("floor", mesh, Surface.DEFAULT).build())
                .tracer("rook", "capsule", CheckObserver.NONE);

        for (Shape shape : List.of(Shape.LINE, Shape.box(new Vec3(9, 9, 9)), Shape.capsule(34, 78))) {
            assertThat(drop(tracer, shape, 150, 200)).isNull();
            assertThat(drop(tracer, shape, 150, 0).location().z())
                    .isCloseTo(shape.extent().z(), within(1e-6));
            assertThat(drop(tracer, shape, 250, 200).item()).isGreaterThan(1);
        }
    }

    private static Hit drop(Tracer tracer, Shape shape, double x, double y) {
        return tracer.single("test", shape, new Vec3(x, y, 200), new Vec3(x, y, -200), CheckFlags.LEVEL);
    }

    @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
    void theTrianglesOfAFaceCoverItsAreaOnce(@ForAll long seed) {
        Random random = new Random(seed);
        int columns = 2 + random.nextInt(12);
        List<Vec3> skyline = new ArrayList<>(List.of(Vec3.ZERO, new Vec3(columns, 0, 0)));
        double area = 0;
        for (int x = columns; x > 0; x--) {
            int height = 1 + random.nextInt(4);
            skyline.addAll(List.of(new Vec3(x, height, 0), new Vec3(x - 1, height, 0)));
            area += height;
        }
        Collections.rotate(skyline, random.nextInt(skyline.size()));
        Quaterniond turn = random.nextBoolean()
                ? new Quaterniond()
                : new Quaterniond().rotateXYZ(random.nextDouble() * 6, random.nextDouble() * 6, 1);

        assertThat(areaOfFace(skyline, turn)).isCloseTo(area, within(1e-6));
    }

    @Test
    void aFaceWithABridgedHoleLeavesTheHoleOpen() {
        int[] outline = {0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3};
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < outline.length; i += 2) {
            corners.add(new Vec3(outline[i], outline[i + 1], 0));
        }

        for (int shift = 0; shift < corners.size(); shift++) {
            Collections.rotate(corners, 1);
            assertThat(areaOfFace(corners, new Quaterniond())).isCloseTo(81 - 9, within(1e-9));
        }
    }

    private static double areaOfFace(List<Vec3> corners, Quaterniond turn) {
        StringBuilder text = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        for (int i = 0; i < corners.size(); i++) {
            Vector3d at = turn.transform(
                    new Vector3d(corners.get(i).x(), corners.get(i).y(), 0));
            text.append("v " + at.x + " " + at.y + " " + at.z + "\n");
            face.append(" ").append(i + 1);
        }
        return load(text.append(face).toString()).triangles().stream()
                .mapToDouble(t -> t.b().minus(t.a()).cross(t.c().minus(t.a())).length() / 2)
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            v 1,5 0 0      | line 4: '1,5' is not a number
            v 1 NaN 0      | line 4: 'NaN' is not a number
            v 1 1e999 0    | line 4: a vertex is NaN or infinite
            v 1 1e9 0      | line 4: a vertex lies more than 1,000 km
            v 1 2          | line 4: a vertex needs three numbers
            v1 2 3         | line 4: 'v1' does not begin an OBJ statement
            f 1 2 4        | line 4: vertex 4 is out of range; the file has 3
            f 0 1 2        | line 4: vertex 0 is out of range
            f -4 1 2       | line 4: vertex -4 is out of range
            f 1 2 x        | line 4: 'x' is not a vertex index
            f 1 2          | line 4: a face needs 3 to 4,096 corners
            f 1 2 2        | none of its faces has any area
            g hall         | it has no faces
            """)
    void aWrongFileNamesThePlaceAndTheCause(String line, String message) {
        assertThatThrownBy(() -> load(CORNERS + line + "\n# end"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("Hall.OBJ: " + message);
    }

    @Test
    void otherKindsOfFileAndTooLargeOnesAreRefused() {
        assertThatThrownBy(() -> MeshLoader.load("a.fbx", new byte[9], UpAxis.Z, 1, Vec3.ZERO))
                .hasMessageStartingWith("a.fbx: not a mesh file");
        assertThatThrownBy(() -> MeshLoader.load("a.obj", CORNERS.getBytes(UTF_16), UpAxis.Z, 1, Vec3.ZERO))
                .hasMessageContaining("UTF-16");
        assertThatThrownBy(() -> MeshLoader.load("a.obj", new byte[0], UpAxis.Z, 0, Vec3.ZERO))
                .hasMessageContaining("scale");
        assertThatThrownBy(() -> load(CORNERS + ("f" + " 1".repeat(4002) + "\n").repeat(251)))
                .hasMessageContaining("line 254: too many triangles");
    }
}
