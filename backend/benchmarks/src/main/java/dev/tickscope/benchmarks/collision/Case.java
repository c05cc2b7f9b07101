package dev.tickscope.benchmarks.collision;

import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** One check to ask. */
public record Case(Shape shape, Vec3 start, Vec3 end) {
    private static final double SHORTEST = 10;
    private static final double LONGEST_LINE = 3000;
    private static final double LONGEST_SWEEP = 800;
    private static final double FURTHEST_START = 200;
    private static final int BOX_SIZES = 16;

    /**
     * Seeded checks that start near a triangle and inside none, and head anywhere. Their lengths are spread evenly on a
     * logarithmic scale, from a pawn's step to a shot.
     */
    public static List<Case> random(TriangleMesh mesh, Shape.Kind kind, int count, Engine ours) {
        var random = new Random(1);
        List<Shape> shapes = shapes(kind, random);
        double longest = kind == Shape.Kind.LINE ? LONGEST_LINE : LONGEST_SWEEP;
        List<Case> cases = new ArrayList<>();
        while (cases.size() < count) {
            Shape shape = shapes.get(random.nextInt(shapes.size()));
            Triangle near = mesh.triangles().get(random.nextInt(mesh.triangles().size()));
            Vec3 on = near.a().lerp(near.b(), random.nextDouble()).lerp(near.c(), random.nextDouble());
            Vec3 start = on.plus(direction(random), random.nextDouble(1, FURTHEST_START));
            double length = SHORTEST * Math.pow(longest / SHORTEST, random.nextDouble());
            var next = new Case(shape, start, start.plus(direction(random), length));
            if (ours.prepare(List.of(next)).get()[0] > 0) {
                cases.add(next);
            }
        }
        return cases;
    }

    private static List<Shape> shapes(Shape.Kind kind, Random random) {
        return switch (kind) {
            case LINE -> List.of(Shape.LINE);
            case CAPSULE -> List.of(Shape.capsule(34, 78));
            case BOX ->
                Stream.generate(() -> Shape.box(
                                new Vec3(random.nextDouble(5, 40), random.nextDouble(5, 40), random.nextDouble(5, 80))))
                        .limit(BOX_SIZES)
                        .toList();
        };
    }

    private static Vec3 direction(Random random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
    }
}
