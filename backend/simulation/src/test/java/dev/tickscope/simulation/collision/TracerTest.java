package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.ALL;
import static dev.tickscope.simulation.collision.Scenes.CRATE;
import static dev.tickscope.simulation.collision.Scenes.PAWN;
import static dev.tickscope.simulation.collision.Scenes.assertNear;
import static dev.tickscope.simulation.collision.Scenes.box;
import static dev.tickscope.simulation.collision.Scenes.grid;
import static dev.tickscope.simulation.collision.Scenes.hits;
import static dev.tickscope.simulation.collision.Scenes.tracer;
import static dev.tickscope.simulation.collision.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TracerTest {
    private static final Vec3 START = v(0, 0, 100);
    private static final Vec3 END = v(1000, 0, 100);
    private static final TraceOptions BULLET = TraceOptions.LEVEL.withActors().asBullet();

    private final CollisionWorld world =
            new CollisionWorld(box("wall", v(800, -500, 0), v(820, 500, 300)).build());
    private final List<Check> checks = new ArrayList<>();
    private final List<CheckResult> results = new ArrayList<>();
    private final Tracer tracer = world.tracer("rook", "capsule", (check, result) -> {
        checks.add(check);
        results.add(result);
    });

    private static Collider pawnAt(double x) {
        return Collider.capsule("capsule", v(x, 0, 78), 34, 78);
    }

    private List<Hit> line(int flags) {
        return tracer.multi("test", Shape.LINE, START, END, flags);
    }

    @Test
    void flagsChooseTheLevelAndTheActorsButNeverTheAsker() {
        world.place("far", List.of(pawnAt(900)));
        world.place("near", List.of(pawnAt(300)));
        world.place("rook", List.of(pawnAt(0)));

        assertThat(line(ALL)).extracting(Hit::actor).containsExactly("near", "world", "far");
        assertThat(line(CheckFlags.LEVEL)).extracting(Hit::actor).containsExactly("world");
        assertThat(line(CheckFlags.ACTORS)).extracting(Hit::actor).containsExactly("near", "far");
        assertThat(line(ALL | CheckFlags.SINGLE_RESULT)).extracting(Hit::actor).containsExactly("near");
        assertThat(line(0)).isEmpty();
    }

    @Test
    void placingReplacesAndRemovingForgets() {
        world.place("a", List.of(pawnAt(300)));
        world.place("b", List.of(pawnAt(400)));
        world.place("c", List.of(pawnAt(500)));
        world.place("a", List.of(pawnAt(600)));
        world.remove("b");
        assertThat(line(CheckFlags.ACTORS)).extracting(Hit::actor).containsExactly("c", "a");

        world.place("c", List.of());
        assertThat(line(CheckFlags.ACTORS)).extracting(Hit::actor).containsExactly("a");
    }

    @Test
    void tiesGoToTheLevelAndThenByName() {
        for (String name : List.of("b", "c", "a")) {
            world.place(name, List.of(Collider.box("box", v(810, 0, 100), v(10, 10, 10))));
        }

        assertThat(line(ALL)).extracting(Hit::actor).containsExactly("world", "a", "b", "c");
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 65, 90})
    void theNearest64AreKept(int count) {
        for (int i = count - 1; i >= 0; i--) {
            world.place("post" + i, List.of(Collider.box("box", v(10 + i * 10, 0, 100), v(1, 1, 1))));
        }

        List<Hit> hits = line(CheckFlags.ACTORS);

        assertThat(hits).hasSize(64).isSortedAccordingTo(Comparator.comparingDouble(Hit::time));
        assertThat(hits.get(63).actor()).isEqualTo("post63");
        assertThat(results.get(0).cut()).isEqualTo(count > 64);
    }

    @Test
    void everyWayOfAskingIsObserved() {
        tracer.multi("a", PAWN, START, END, ALL);
        tracer.single("b", PAWN, START, START.raised(5), ALL);
        tracer.overlaps("c", CRATE, START, ALL);
        tracer.trace("d", START, END, BULLET.withHitInfo().withExtent(CRATE.extent()));

        assertThat(checks)
                .extracting(Check::purpose, Check::shape, check -> String.join(" ", CheckFlags.toWords(check.flags())))
                .containsExactly(
                        tuple("a", PAWN, "level actors"),
                        tuple("b", PAWN, "level actors singleResult"),
                        tuple("c", CRATE, "level actors"),
                        tuple("d", CRATE, "level actors complex material singleResult"));
        assertThat(results).extracting(result -> result.hits().size()).containsExactly(1, 0, 0, 1);
    }

    @Test
    void flagsAreReadFromWords() {
        assertThat(CheckFlags.fromWords(List.of("actors", "level"))).isEqualTo(ALL);
        assertThatThrownBy(() -> CheckFlags.fromWords(List.of("pawns")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("pawns", "actors");
    }

    @Test
    void aBulletPassesUnderAnArmAndHitsTheArmBeyondTheCapsule() {
        List<Body> bodies = List.of(
                new Body("spine", v(300, 0, 80), v(300, 0, 130), 15),
                new Body("arm", v(300, 15, 130), v(300, 110, 130), 5));
        world.place("grunt", List.of(pawnAt(300).withBodies(() -> bodies)));
        Vec3 underArm = v(0, 25, 10);

        Hit simple = tracer.trace("test", START.plus(underArm), END.plus(underArm), TraceOptions.LEVEL.withActors());
        Hit under = tracer.trace("test", START.plus(underArm), END.plus(underArm), BULLET);
        Hit arm = tracer.trace("test", v(0, 105, 130), v(1000, 105, 130), BULLET);

        assertThat(simple).extracting(Hit::actor, Hit::bone).containsExactly("grunt", null);
        assertThat(under.actor()).isEqualTo(Hit.WORLD);
        assertThat(arm).extracting(Hit::actor, Hit::bone, Hit::item).containsExactly("grunt", "arm", 1);
        assertNear(arm.location(), v(295, 105, 130));
    }

    @Test
    void bodiesArePosedOnlyForABulletThatComesNear() {
        AtomicInteger posed = new AtomicInteger();
        world.place("grunt", List.of(pawnAt(300).withBodies(() -> {
            posed.incrementAndGet();
            return List.of();
        })));

        line(ALL);
        tracer.trace("test", START.raised(400), END.raised(400), BULLET);
        assertThat(posed).hasValue(0);
        tracer.trace("test", START, END, BULLET);
        assertThat(posed).hasValue(1);
    }

    @Test
    void aBulletTestsAPropsTrianglesAndPassesThroughAReservation() {
        TriangleMesh plate = new TriangleMesh(grid(v(10, -50, -50), v(0, 100, 0), v(0, 0, 100), 1));
        world.place(
                "prop",
                List.of(Collider.box("box", v(500, 0, 80), v(50, 50, 50)).withMesh(plate)));
        world.place(
                "grunt",
                List.of(Collider.cylinder("reserved", v(200, 0, 78), 40, 78).simpleOnly()));

        assertThat(line(ALL)).extracting(hit -> Math.round(hit.location().x())).containsExactly(160L, 450L, 800L);
        Hit bullet = tracer.trace("test", START, END, BULLET);
        assertThat(bullet).extracting(Hit::actor, Hit::item).containsExactly("prop", 1);
        assertNear(bullet.point(), v(510, 0, 100));
    }

    @Test
    void aHitNamesItsPartItsItemAndOnRequestItsMaterials() {
        Tracer layers = tracer(Level.builder()
                .material("planks", "wood")
                .box("plain", v(100, 0, 100), v(1, 9, 9), 0, 0, Surface.DEFAULT)
                .mesh("filed", sheet(200), Surface.DEFAULT)
                .mesh("repainted", sheet(300), new Surface("brick", "stone", null))
                .box("own", v(400, 0, 100), v(1, 9, 9), 0, 0, new Surface("brick", "stone", "ice")));

        assertThat(layers.multi("test", Shape.LINE, START, END, ALL | CheckFlags.MATERIAL))
                .extracting(Hit::component, Hit::levelIndex, Hit::item, Hit::material, Hit::physicalMaterial)
                .containsExactly(
                        tuple("plain", 0, 0, null, "default"),
                        tuple("filed", 1, 1, "planks", "wood"),
                        tuple("repainted", 2, 1, "brick", "stone"),
                        tuple("own", 3, 1, "brick", "ice"));
        assertThat(hits(layers, Shape.LINE, START, END))
                .extracting(Hit::material, Hit::physicalMaterial)
                .containsOnly(tuple(null, null));
    }

    /** A triangle with no area, then one of planks. */
    private static TriangleMesh sheet(double x) {
        return new TriangleMesh(List.of(
                new Triangle(v(x, 0, 0), v(x, 0, 100), v(x, 0, 200)),
                new Triangle(v(x, -50, 0), v(x, 50, 0), v(x, 0, 200), "planks")));
    }
}
