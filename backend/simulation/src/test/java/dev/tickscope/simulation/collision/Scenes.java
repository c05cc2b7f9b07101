package dev.tickscope.simulation.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Small worlds, and short ways to ask them. */
final class Scenes {
    static final int ALL = CheckFlags.LEVEL | CheckFlags.ACTORS;
    static final Shape PAWN = Shape.capsule(34, 78);
    static final Shape CRATE = Shape.box(v(20, 30, 40));

    private Scenes() {}

    static List<Shape> shapes() {
        return List.of(Shape.LINE, CRATE, PAWN);
    }

    static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    static Level.Builder box(Level.Builder level, String name, Vec3 min, Vec3 max) {
        return level.box(name, min.lerp(max, 0.5), max.minus(min).times(0.5), 0, 0, Surface.DEFAULT);
    }

    static Level.Builder box(String name, Vec3 min, Vec3 max) {
        return box(Level.builder(), name, min, max);
    }

    static Level.Builder mesh(List<Triangle> triangles) {
        return Level.builder().mesh("mesh", new TriangleMesh(triangles), Surface.DEFAULT);
    }

    /** Cells by cells, two triangles to each, facing along {@code u × w}. */
    static List<Triangle> grid(Vec3 corner, Vec3 u, Vec3 w, int cells) {
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 0; i < cells; i++) {
            for (int j = 0; j < cells; j++) {
                Vec3 near = corner.plus(u, i).plus(w, j);
                Vec3 far = corner.plus(u, i + 1).plus(w, j + 1);
                triangles.add(new Triangle(near, corner.plus(u, i + 1).plus(w, j), far));
                triangles.add(new Triangle(near, far, corner.plus(u, i).plus(w, j + 1)));
            }
        }
        return triangles;
    }

    static CollisionWorld emptyWorld() {
        return new CollisionWorld(Level.builder().build());
    }

    static Tracer tracer(Level.Builder level) {
        return tracer(new CollisionWorld(level.build()));
    }

    static Tracer tracer(Collider collider) {
        CollisionWorld world = emptyWorld();
        world.place("other", List.of(collider));
        return tracer(world);
    }

    static Tracer tracer(CollisionWorld world) {
        return world.tracer("rook", "capsule", CheckObserver.NONE);
    }

    static List<Hit> hits(Tracer tracer, Shape shape, Vec3 start, Vec3 end) {
        return tracer.multi("test", shape, start, end, ALL);
    }

    static Hit onlyHit(Tracer tracer, Shape shape, Vec3 start, Vec3 end) {
        List<Hit> hits = hits(tracer, shape, start, end);
        assertThat(hits).hasSize(1);
        return hits.get(0);
    }

    static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.distance(expected))
                .as("%s should be %s", actual, expected)
                .isLessThan(1e-5);
    }
}
