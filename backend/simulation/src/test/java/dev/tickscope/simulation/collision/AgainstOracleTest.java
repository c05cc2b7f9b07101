package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.ALL;
import static dev.tickscope.simulation.collision.Scenes.hits;
import static dev.tickscope.simulation.collision.Scenes.mesh;
import static dev.tickscope.simulation.collision.Scenes.tracer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class AgainstOracleTest {
    private static final int FLAGS = ALL | CheckFlags.COMPLEX;
    private static final double EXACT = 1e-5;

    @FunctionalInterface
    private interface Distance {
        double from(Shape shape, Vec3 at);
    }

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void boxes(@ForAll long seed) {
        Dealer dealer = new Dealer(seed);
        Vec3 size = dealer.size();
        double yaw = dealer.angle();
        double pitch = dealer.angle();
        Tracer tracer = tracer(Level.builder().box("box", dealer.origin, size, yaw, pitch, Surface.DEFAULT));
        agree(dealer, tracer, Oracle.box(dealer.origin, size, yaw, pitch));
    }

    @Property(tries = 600, seed = "2", shrinking = ShrinkingMode.OFF)
    void triangles(@ForAll long seed) {
        Dealer dealer = new Dealer(seed);
        Triangle triangle = new Triangle(dealer.place(100), dealer.place(100), dealer.place(100));
        Assume.that(!triangle.normal().isZero());
        agree(dealer, tracer(mesh(List.of(triangle))), Oracle.triangle(triangle.a(), triangle.b(), triangle.c()));
    }

    @Property(tries = 600, seed = "3", shrinking = ShrinkingMode.OFF)
    void tiltedCapsules(@ForAll long seed) {
        Dealer dealer = new Dealer(seed);
        Body body = new Body("bone", dealer.place(60), dealer.place(60), dealer.between(1, 40));
        Tracer tracer = tracer(Collider.capsule("pawn", dealer.origin, 34, 78).withBodies(() -> List.of(body)));
        agree(dealer, tracer, Oracle.segment(body.from(), body.to(), body.radius()));
    }

    @Property(tries = 400, seed = "4", shrinking = ShrinkingMode.OFF)
    void cylinders(@ForAll long seed) {
        Dealer dealer = new Dealer(seed);
        Vec3 size = dealer.size();
        Tracer tracer = tracer(Collider.cylinder("cylinder", dealer.origin, size.x(), size.z()));
        agree(dealer, tracer, (shape, at) -> Oracle.toCylinder(shape, at.minus(dealer.origin), size.x(), size.z()));
    }

    private static void agree(Dealer dealer, Tracer tracer, Oracle solid) {
        agree(dealer, tracer, (shape, at) -> Oracle.of(shape, at).distance(solid));
    }

    private static void agree(Dealer dealer, Tracer tracer, Distance distance) {
        Shape shape = dealer.shape();
        Vec3 start = dealer.place(140).plus(dealer.vector(0.5));
        Vec3 move = dealer.flip()
                ? dealer.place(40).minus(start).times(2)
                : dealer.place(200).minus(dealer.origin);
        DoubleUnaryOperator gap = time -> distance.from(shape, start.plus(move, time));

        Hit hit = tracer.single("test", shape, start, start.plus(move), FLAGS);

        if (hit == null) {
            assertThat(Oracle.least(gap, 1)).isGreaterThan(1e-7);
            return;
        }
        assertThat(hit.startedInside()).isEqualTo(gap.applyAsDouble(0) == 0);
        assertTouches(shape, hit, distance);
        if (!hit.startedInside()) {
            assertThat(gap.applyAsDouble(hit.time() - 1e-3 / move.length())).isPositive();
        }
    }

    private static void assertTouches(Shape shape, Hit hit, Distance distance) {
        Vec3 touching = hit.location().plus(hit.normal(), hit.depth());
        // Only the true contact normal widens the gap by all of a step along it.
        double stepped = distance.from(shape, touching.plus(hit.normal()));
        if (hit.startedInside()) {
            assertThat(stepped).isGreaterThan(1 - EXACT);
        } else {
            assertThat(stepped).isCloseTo(1, within(EXACT));
        }
        if (stepped < 1 + EXACT) {
            assertThat(distance.from(Shape.LINE, hit.point())).isLessThan(EXACT);
            assertThat(Oracle.of(shape, touching).distance(Oracle.of(Shape.LINE, hit.point())))
                    .isLessThan(EXACT);
        }
    }

    @Property(tries = 60, seed = "5", shrinking = ShrinkingMode.OFF)
    void aCrowdedWorldFindsWhatItsSolidsFindAlone(@ForAll long seed) {
        Dealer dealer = new Dealer(seed);
        Level.Builder level = Level.builder();
        List<Tracer> alone = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Vec3 at = dealer.origin.plus(dealer.vector(300));
            Triangle triangle = new Triangle(at, at.plus(dealer.vector(200)), at.plus(dealer.vector(200)));
            level.mesh("mesh", new TriangleMesh(List.of(triangle)), Surface.DEFAULT);
            alone.add(tracer(mesh(List.of(triangle))));
        }
        CollisionWorld world = new CollisionWorld(level.build());
        for (int i = 0; i < 60; i++) {
            Collider collider = Collider.box("box", dealer.origin.plus(dealer.vector(300)), dealer.size());
            world.place("actor" + i % 30, List.of(collider));
            if (i >= 30) {
                alone.add(tracer(collider));
            }
        }
        for (int i = 0; i < 10; i++) {
            assertSameHits(tracer(world), alone, dealer.shape(), dealer.place(300), dealer.place(300));
        }
    }

    private static void assertSameHits(Tracer together, List<Tracer> alone, Shape shape, Vec3 start, Vec3 end) {
        List<Double> expected = alone.stream()
                .flatMap(tracer -> hits(tracer, shape, start, end).stream())
                .map(hit -> hit.time() - hit.depth())
                .sorted()
                .toList();

        List<Hit> hits = hits(together, shape, start, end);

        assertThat(hits).map(hit -> hit.time() - hit.depth()).isEqualTo(expected);
        assertThat(together.single("test", shape, start, end, ALL)).isEqualTo(hits.isEmpty() ? null : hits.get(0));
    }
}
