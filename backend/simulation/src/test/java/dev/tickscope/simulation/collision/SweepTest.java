package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.CRATE;
import static dev.tickscope.simulation.collision.Scenes.PAWN;
import static dev.tickscope.simulation.collision.Scenes.assertNear;
import static dev.tickscope.simulation.collision.Scenes.box;
import static dev.tickscope.simulation.collision.Scenes.grid;
import static dev.tickscope.simulation.collision.Scenes.hits;
import static dev.tickscope.simulation.collision.Scenes.mesh;
import static dev.tickscope.simulation.collision.Scenes.onlyHit;
import static dev.tickscope.simulation.collision.Scenes.tracer;
import static dev.tickscope.simulation.collision.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SweepTest {
    private final Tracer wall = tracer(box("wall", v(200, -500, 0), v(204, 500, 300)));

    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.collision.Scenes#shapes")
    void aLongMoveStopsAtAThinWall(Shape shape) {
        Hit hit = onlyHit(wall, shape, v(0, 0, 100), v(250, 0, 100));

        assertThat(hit.time()).isCloseTo((200 - shape.extent().x()) / 250, within(1e-12));
        assertNear(hit.location(), v(200 - shape.extent().x(), 0, 100));
        assertThat(hit.normal()).isEqualTo(v(-1, 0, 0));
        assertThat(hit.startedInside()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.collision.Scenes#shapes")
    void aMoveThatEndsOnTheWallHitsAndAShorterOneMisses(Shape shape) {
        double reach = 200 - shape.extent().x();

        assertThat(onlyHit(wall, shape, v(0, 0, 100), v(reach, 0, 100)).time()).isCloseTo(1, within(1e-12));
        assertThat(hits(wall, shape, v(0, 0, 100), v(reach - 1e-4, 0, 100))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.collision.Scenes#shapes")
    void trianglesAreSolidFromBothSides(Shape shape) {
        Tracer sheet = tracer(mesh(List.of(new Triangle(v(-500, -500, 0), v(500, -500, 0), v(0, 500, 0)))));

        for (int side : new int[] {1, -1}) {
            Hit hit = onlyHit(sheet, shape, v(0, 0, 200 * side), v(0, 0, -200 * side));
            assertNear(hit.location(), v(0, 0, shape.extent().z() * side));
            assertNear(hit.normal(), v(0, 0, side));
            assertNear(hit.point(), Vec3.ZERO);
        }
    }

    @Test
    void aSideOnContactGivesItsLowestPoint() {
        Tracer beam = tracer(box("beam", v(200, -500, 90), v(204, 500, 120)));
        Vec3 start = v(0, 0, 100);
        Vec3 end = v(250, 0, 100);

        assertNear(onlyHit(wall, PAWN, start, end).point(), v(200, 0, 56));
        assertNear(onlyHit(wall, CRATE, start, end).point(), v(200, 0, 60));
        assertNear(onlyHit(beam, PAWN, start, end).point(), v(200, 0, 90));
        assertNear(onlyHit(beam, CRATE, start, end).point(), v(200, 0, 90));
    }

    @Test
    void aCapsuleMeetsAStepWithARoundedNormal() {
        // The lower cap's centre is 16 above the edge, and 16, 30, 34 is a right triangle.
        Tracer step = tracer(box("step", v(100, -500, 0), v(300, 500, 18)));

        Hit hit = onlyHit(step, PAWN, v(0, 0, 78), v(200, 0, 78));

        assertNear(hit.location(), v(70, 0, 78));
        assertNear(hit.normal(), v(-30 / 34.0, 0, 16 / 34.0));
        assertNear(hit.point(), v(100, 0, 18));
    }

    @Test
    void aPitchedBoxRisesTowardItsYaw() {
        Tracer ramp = tracer(Level.builder().box("ramp", Vec3.ZERO, v(500, 500, 10), 90, 30, Surface.DEFAULT));
        double cos = Math.sqrt(3) / 2;

        Hit hit = onlyHit(ramp, PAWN, v(0, 100, 500), v(0, 100, 0));

        assertNear(hit.normal(), v(0, -0.5, cos));
        assertNear(hit.location(), v(0, 100, (10 + 34 + 100 * 0.5) / cos + 44));
    }

    @Test
    void pawnsMeetAtTheSumOfTheirRadii() {
        Tracer pawn = tracer(Collider.capsule("capsule", v(200, 0, 90), 34, 78));

        Hit hit = onlyHit(pawn, PAWN, v(0, 32, 78), v(300, 32, 78));

        assertNear(hit.location(), v(140, 32, 78));
        assertNear(hit.point(), v(170, 16, 46));
    }

    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.collision.Scenes#shapes")
    void aCylinderHasARoundSideAndAFlatTop(Shape shape) {
        Tracer cylinder = tracer(Collider.cylinder("reserved", Vec3.ZERO, 50, 80));

        Hit side = onlyHit(cylinder, shape, v(-200, 0, 0), Vec3.ZERO);
        Hit top = onlyHit(cylinder, shape, v(45, 0, 300), v(45, 0, 0));

        assertNear(side.location(), v(-50 - shape.extent().x(), 0, 0));
        assertNear(top.location(), v(45, 0, 80 + shape.extent().z()));
        assertNear(top.normal(), Vec3.UP);
    }

    @Test
    void thingsWithNoThicknessStillStopEachOther() {
        Tracer sheet = tracer(box("sheet", v(-100, -100, 0), v(100, 100, 0)));
        Tracer triangles = tracer(mesh(grid(v(-100, -100, 0), v(200, 0, 0), v(0, 200, 0), 1)));

        for (Shape shape : List.of(Shape.LINE, Shape.box(v(5, 5, 0)), Shape.capsule(0, 0))) {
            assertNear(onlyHit(sheet, shape, v(1, 2, 30), v(1, 2, -10)).location(), v(1, 2, 0));
            assertNear(onlyHit(triangles, shape, v(1, 2, 30), v(1, 2, -10)).location(), v(1, 2, 0));
        }
    }

    @Test
    void aCapsuleTooShortForItsRadiusIsABall() {
        assertThat(Shape.capsule(50, 20).extent()).isEqualTo(v(20, 20, 20));
    }

    @Test
    void numbersThatMeanNothingAreRefused() {
        assertThatThrownBy(() -> Shape.box(v(1, -1, 1)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("extent");
        assertThatThrownBy(() -> hits(wall, PAWN, Vec3.ZERO, v(Double.NaN, 0, 0)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("end");
    }
}
