package dev.tickscope.simulation.collision;

import static dev.tickscope.simulation.collision.Scenes.v;

import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.Random;

/** Seeded shapes and places. Half of the seeds are 10 km from the origin. */
final class Dealer {
    final Vec3 origin;
    private final Random random;

    Dealer(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        origin = random.nextBoolean() ? Vec3.ZERO : v(1e6, -1e6, 1e5);
    }

    boolean flip() {
        return random.nextBoolean();
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    double between(double min, double max) {
        return min + (max - min) * random.nextDouble();
    }

    Vec3 vector(double reach) {
        return v(between(-reach, reach), between(-reach, reach), between(-reach, reach));
    }

    /** Often on a coarse grid, so that edges come out parallel and faces level or upright. */
    Vec3 place(double reach) {
        double step = reach / 2;
        return origin.plus(
                flip()
                        ? vector(reach)
                        : v(below(5) - 2, below(5) - 2, below(5) - 2).times(step));
    }

    Vec3 size() {
        return v(between(1, 60), between(1, 60), between(1, 60));
    }

    double angle() {
        return flip() ? 45.0 * below(4) : between(-180, 180);
    }

    Shape shape() {
        Vec3 size = size();
        return List.of(Shape.LINE, Shape.box(size), Shape.capsule(size.x(), size.x() + size.z()))
                .get(below(3));
    }
}
