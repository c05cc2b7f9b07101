package dev.tickscope.simulation.targeting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.HurtCapsule;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapsuleGeometryTest {
    private static final Vec3 EYE = new Vec3(0, 0, 78);

    private static HurtCapsule upright(double x, double y, double radius) {
        return new HurtCapsule("", new Vec3(x, y, 34), new Vec3(x, y, 122), radius, "");
    }

    private static void assertAt(Vec3 point, double x, double y, double z) {
        assertThat(point.distance(new Vec3(x, y, z))).isLessThan(1e-4);
    }

    @Test
    void aCastThatMeetsTheCapsuleGivesItsFirstPoint() {
        // A chord 30 off the centre of a circle of 50 begins 40 before it.
        assertAt(CapsuleGeometry.point(upright(200, 30, 50), EYE, new Vec3(350, 0, 78)), 160, 0, 78);
    }

    @Test
    void aCastThatMissesGoesToTheNearestPointOfTheAxis() {
        assertAt(CapsuleGeometry.point(upright(120, 160, 50), EYE, new Vec3(350, 0, 78)), 90, 120, 78);
    }

    @Test
    void theCastIsFiniteSoItsEndIsWhatIsNearestToALyingCapsule() {
        // An endless cast would cross this capsule's axis at x = 900.
        HurtCapsule lying = new HurtCapsule("", new Vec3(300, 400, 78), new Vec3(900, 0, 78), 50, "");

        assertAt(CapsuleGeometry.point(lying, EYE, new Vec3(30, 0, 78)), 270, 360, 78);
    }

    @Test
    void aCapsuleOverheadIsMetOnItsLowerBall() {
        HurtCapsule overhead = new HurtCapsule("", new Vec3(80, 0, 138), new Vec3(80, 0, 400), 25, "");

        assertAt(CapsuleGeometry.point(overhead, EYE, new Vec3(350, 0, 78)), 60, 0, 123);
    }

    @ParameterizedTest
    @CsvSource({"133, 0, true", "135, 0, false", "0, 83, true", "0, 85, false", "120, 77, true", "125, 75, false"})
    void aBallOverlapsTheCylinderAtItsSideTopAndRim(double x, double z, boolean overlaps) {
        HurtCapsule ball = new HurtCapsule("", new Vec3(x, 0, z), new Vec3(x, 0, z), 34, "");

        assertThat(CapsuleGeometry.overlapsCylinder(ball, Vec3.ZERO, 100, 50)).isEqualTo(overlaps);
    }

    @Test
    void aCapsuleOverheadIsAtEveryAngle() {
        assertThat(CapsuleGeometry.angleTo(upright(-30, 0, 34), Vec3.ZERO, 0)).isZero();
    }

    @Property(tries = 150, seed = "3", maxDiscardRatio = 20)
    void theAngleIsThatOfTheNearestOfManyPointsOnTheOutline(
            @ForAll @IntRange(min = -300, max = 300) int x,
            @ForAll @IntRange(min = -300, max = 300) int y,
            @ForAll @IntRange(min = -300, max = 300) int toX,
            @ForAll @IntRange(min = -300, max = 300) int toY,
            @ForAll @IntRange(min = -180, max = 180) int heading) {
        HurtCapsule capsule = new HurtCapsule("", new Vec3(x, y, 0), new Vec3(toX, toY, 90), 40, "");
        // Nearer than this, the points are too far apart as angles.
        Assume.that(new HurtCapsule("", capsule.from(), capsule.to().flat(), 0, "").distanceTo(Vec3.ZERO) > 100);
        double least = 180;
        for (int along = 0; along <= 100; along++) {
            for (int round = 0; round < 360; round += 4) {
                Vec3 point = capsule.from().lerp(capsule.to(), along / 100.0).plus(Vec3.ofYaw(round), 40);
                least = Math.min(least, Math.abs(Angles.wrap(point.yaw() - heading)));
            }
        }

        assertThat(CapsuleGeometry.angleTo(capsule, Vec3.ZERO, heading)).isCloseTo(least, within(2.0));
    }
}
