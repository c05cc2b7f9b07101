package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.ALL;
import static dev.tickscope.simulation.collision.Scenes.PAWN;
import static dev.tickscope.simulation.collision.Scenes.assertNear;
import static dev.tickscope.simulation.collision.Scenes.box;
import static dev.tickscope.simulation.collision.Scenes.grid;
import static dev.tickscope.simulation.collision.Scenes.mesh;
import static dev.tickscope.simulation.collision.Scenes.onlyHit;
import static dev.tickscope.simulation.collision.Scenes.tracer;
import static dev.tickscope.simulation.collision.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StartedInsideTest {
    private static final Vec3 SIZE = v(60, 60, 90);

    private final List<Tracer> solids = List.of(
            tracer(box("box", SIZE.times(-1), SIZE)),
            tracer(Level.builder().box("turned", Vec3.ZERO, SIZE, 30, 20, Surface.DEFAULT)),
            tracer(Collider.capsule("capsule", Vec3.ZERO, 34, 78)),
            tracer(Collider.capsule("ball", Vec3.ZERO, 34, 34)),
            tracer(Collider.cylinder("cylinder", Vec3.ZERO, 40, 78)),
            tracer(Collider.box("prop", Vec3.ZERO, SIZE)
                    .withMesh(new TriangleMesh(
                            new LevelPart.Box("", Vec3.ZERO, SIZE, 0, 0, Surface.DEFAULT).triangles()))));

    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.collision.Scenes#shapes")
    void everySolidGivesAWayOut(Shape shape) {
        for (Tracer solid : solids) {
            for (Vec3 start : List.of(Vec3.ZERO, v(0, 0, 20), v(5, -7, 3))) {
                assertWayOut(solid, shape, onlyHit(solid, shape, start, start));
                assertWayOut(solid, shape, onlyHit(solid, shape, start, v(500, 0, 0)));
            }
        }
    }

    private static void assertWayOut(Tracer solid, Shape shape, Hit hit) {
        assertThat(hit.startedInside()).isTrue();
        assertThat(hit.time()).isZero();
        assertThat(hit.normal().length()).isCloseTo(1, within(1e-12));
        assertThat(hit.point().length()).isLessThanOrEqualTo(SIZE.length() + 1e-5);
        Vec3 out = hit.location().plus(hit.normal(), hit.depth());
        assertThat(solid.overlaps("test", shape, out, ALL)).isEmpty();
        assertThat(solid.overlaps("test", shape, out.plus(hit.normal(), -0.01), ALL))
                .hasSize(1);
    }

    @Test
    void theDeepestComesFirst() {
        Level.Builder level = box("floor", v(-500, -500, -20), v(500, 500, 0));
        Tracer room = tracer(box(level, "wall", v(24, -500, 0), v(100, 500, 300)));

        assertThat(room.overlaps("test", PAWN, v(0, 0, 75), ALL))
                .extracting(Hit::component, Hit::depth, Hit::normal)
                .containsExactly(tuple("wall", 10.0, v(-1, 0, 0)), tuple("floor", 3.0, Vec3.UP));
        assertThat(room.single("test", PAWN, v(0, 0, 75), v(0, 9, 75), ALL).component())
                .isEqualTo("wall");
    }

    @Test
    void aCapsuleSunkInAFloorOfSmallTrianglesIsPushedUp() {
        Tracer floor = tracer(mesh(grid(v(-100, -100, 0), v(20, 0, 0), v(0, 20, 0), 10)));

        Hit hit = floor.overlaps("test", PAWN, v(3, 4, 10), ALL).get(0);

        assertNear(hit.normal(), Vec3.UP);
        assertThat(hit.depth()).isCloseTo(68, within(1e-9));
    }
}
