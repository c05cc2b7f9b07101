package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.ALL;
import static dev.tickscope.simulation.collision.Scenes.PAWN;
import static dev.tickscope.simulation.collision.Scenes.assertNear;
import static dev.tickscope.simulation.collision.Scenes.box;
import static dev.tickscope.simulation.collision.Scenes.grid;
import static dev.tickscope.simulation.collision.Scenes.hits;
import static dev.tickscope.simulation.collision.Scenes.mesh;
import static dev.tickscope.simulation.collision.Scenes.onlyHit;
import static dev.tickscope.simulation.collision.Scenes.shapes;
import static dev.tickscope.simulation.collision.Scenes.tracer;
import static dev.tickscope.simulation.collision.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TouchingTest {
    private static final Vec3 FAR = v(1_000_000.1, -999_999.7, 50_000.3);

    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.collision.Scenes#shapes")
    void aRestingShapeMovesAlongAndAwayButNotInto(Shape shape) {
        for (Vec3 origin : List.of(Vec3.ZERO, FAR)) {
            for (Tracer floor : List.of(tiles(origin), tracer(mesh(grid(origin, v(100, 0, 0), v(0, 100, 0), 6))))) {
                Vec3 rest = origin.plus(v(100, 100, shape.extent().z()));

                assertThat(floor.overlaps("test", shape, rest, ALL)).isEmpty();
                assertThat(hits(floor, shape, rest, rest.plus(v(400, 0, 0)))).isEmpty();
                assertThat(hits(floor, shape, rest, rest.plus(v(400, 333, 0)))).isEmpty();
                assertThat(hits(floor, shape, rest, rest.raised(1))).isEmpty();
                Hit into = floor.single("test", shape, rest, rest.raised(-1), ALL);
                assertThat(into.time()).isCloseTo(0, within(1e-9));
                assertThat(into.startedInside()).isFalse();
                assertNear(into.normal(), Vec3.UP);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 5, 20, 45, 133})
    void aShapeSlidesAlongATurnedWallOfFlushBoxes(double yaw) {
        Vec3 along = Vec3.ofYaw(yaw);
        Level.Builder level = Level.builder();
        for (int i = 0; i < 20; i++) {
            level.box("wall" + i, FAR.plus(along, i * 100), v(50, 10, 200), yaw, 0, Surface.DEFAULT);
        }
        Tracer wall = tracer(level);

        for (Shape shape : shapes()) {
            for (int side : new int[] {1, -1}) {
                Vec3 away = FAR.plus(along.right(), side * 200);
                Vec3 rest = wall.single("test", shape, away, FAR, ALL).location();
                assertThat(hits(wall, shape, rest, rest.plus(along, 1900))).isEmpty();
            }
        }
    }

    @Test
    void aLineDownASeamOfBoxesHitsOnce() {
        Tracer floor = tiles(Vec3.ZERO);

        for (Vec3 seam : List.of(v(100, 150, 0), v(150, 200, 0), v(200, 200, 0))) {
            Hit hit = onlyHit(floor, Shape.LINE, seam.raised(100), seam.raised(-100));
            assertThat(hit.time()).isCloseTo(0.5, within(1e-12));
            assertThat(hit.normal()).isEqualTo(Vec3.UP);
        }
    }

    @Test
    void aLineFindsNoWayBetweenBoxesThatMeet() {
        Level.Builder level = box("floor", v(-100, -100, -20), v(0, 100, 0));
        Tracer edgeToEdge = tracer(box(level, "wall", v(0, -100, 0), v(20, 100, 100)));
        Tracer crateOnFloor = tracer(box(level, "crate", v(-60, -10, 0), v(-40, 10, 20)));

        assertNear(onlyHit(edgeToEdge, Shape.LINE, v(-9, 0, 9), v(9, 0, -9)).location(), Vec3.ZERO);
        assertThat(onlyHit(crateOnFloor, Shape.LINE, v(-90, 0, 0), v(-10, 0, 0)).component())
                .isEqualTo("crate");
    }

    @Property(tries = 200, seed = "7", shrinking = ShrinkingMode.OFF)
    void aLineThroughASharedEdgeOrVertexHitsOnce(@ForAll long seed) {
        Dealer dealer = new Dealer(seed);
        Vec3 u = dealer.vector(100);
        Vec3 w = dealer.vector(100);
        Vec3 corner = dealer.origin;
        Tracer sheet = tracer(mesh(grid(corner, u, w, 4)));
        Vec3 vertex = corner.plus(u, 2).plus(w, 2);
        Vec3 slant = u.cross(w).unit().times(200).plus(dealer.vector(100));

        for (Vec3 aim : List.of(vertex, vertex.plus(u, 0.3), vertex.plus(w, 0.5), vertex.plus(u.plus(w), 0.7))) {
            assertNear(
                    onlyHit(sheet, Shape.LINE, aim.plus(slant), aim.minus(slant))
                            .location(),
                    aim);
        }
    }

    @Test
    void aLineThroughTheEdgesAndCornersOfAClosedMeshHitsOnceOnEachSide() {
        Tracer cube = tracer(mesh(new LevelPart.Box("", Vec3.ZERO, v(50, 50, 50), 0, 0, Surface.DEFAULT).triangles()));

        for (Vec3 start : List.of(v(100, 0, 0), v(100, 100, 0), v(100, 100, 100))) {
            assertThat(hits(cube, Shape.LINE, start, start.times(-1)))
                    .satisfiesExactly(
                            in -> assertNear(in.location(), start.times(0.5)),
                            out -> assertNear(out.location(), start.times(-0.5)));
        }
    }

    @Test
    void aCapsuleInACornerOfOneMeshGetsBothWalls() {
        List<Triangle> walls = new ArrayList<>(grid(v(100, -500, -500), v(0, 1000, 0), v(0, 0, 1000), 1));
        walls.addAll(grid(v(-500, 100, -500), v(1000, 0, 0), v(0, 0, 1000), 1));

        assertThat(hits(tracer(mesh(walls)), PAWN, v(0, 0, 300), v(70, 70, 300)))
                .extracting(Hit::normal)
                .containsExactly(v(-1, 0, 0), v(0, -1, 0));
    }

    /** Six by six boxes of 100, whose tops are level with the origin. */
    private static Tracer tiles(Vec3 origin) {
        Level.Builder level = Level.builder();
        for (int i = 0; i < 6; i++) {
            for (int j = 0; j < 6; j++) {
                Vec3 min = origin.plus(v(i * 100, j * 100, -20));
                box(level, "tile" + i + j, min, min.plus(v(100, 100, 20)));
            }
        }
        return tracer(level);
    }
}
