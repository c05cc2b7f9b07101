package dev.tickscope.simulation.collision.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.math.Vec3;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlabsTest {
    private final Random random = new Random(1);
    private final Probe probe = new Probe();

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e4, 1e7, 1e11})
    void aLineThroughAPointMeetsThatPointsBoundsWhateverTheRounding(double scale) {
        for (int round = 0; round < 5000; round++) {
            Vec3 point = new Vec3(coordinate(scale), coordinate(scale), coordinate(scale));
            double length = Math.pow(10, random.nextInt(-3, 8));
            Vec3 move = new Vec3(coordinate(length), coordinate(length), coordinate(length));
            double time = random.nextInt(5) / 4.0;

            assertThat(entry(point.plus(move, -time), move, time, point, point))
                    .as("%s by %s at %s", point, move, time)
                    .isLessThanOrEqualTo(Slabs.latest(time));
        }
    }

    @Test
    void boundsThatAreBesideBehindOrTooFarAheadAreNeverMet() {
        Vec3 min = new Vec3(10, -1, -1);
        Vec3 max = new Vec3(12, 1, 1);
        Vec3 ahead = new Vec3(20, 0, 0);

        assertThat(Float.intBitsToFloat(entry(Vec3.ZERO, ahead, 1, min, max))).isBetween(0.499f, 0.5f);
        assertThat(entry(new Vec3(0, 2, 0), ahead, 1, min, max)).isEqualTo(Slabs.NEVER);
        assertThat(entry(Vec3.ZERO, ahead.times(-1), 1, min, max)).isEqualTo(Slabs.NEVER);
        assertThat(entry(Vec3.ZERO, ahead, 0.49, min, max)).isEqualTo(Slabs.NEVER);
    }

    /** One that a float holds exactly, and often 0. */
    private double coordinate(double scale) {
        return random.nextInt(4) == 0 ? 0 : (float) random.nextDouble(-scale, scale);
    }

    private int entry(Vec3 start, Vec3 move, double limit, Vec3 min, Vec3 max) {
        probe.becomeBox(Vec3.ZERO);
        probe.aim(start, move);
        probe.slabs.aim(probe);
        int[] bounds = Stream.of(min.x(), min.y(), min.z(), max.x(), max.y(), max.z())
                .mapToInt(side -> Float.floatToRawIntBits(side.floatValue()))
                .toArray();
        return probe.slabs.entry(bounds, 0, Slabs.latest(limit));
    }
}
