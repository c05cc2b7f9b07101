package dev.tickscope.simulation.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MirroringTest {
    private static final Transform NUMBERED = rows(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);

    @Test
    void theDefaultsNegateTheXColumnAndThenTheZRow() {
        assertThat(NUMBERED.mirrored(MirrorTable.DEFAULT_AXIS, MirrorTable.DEFAULT_FLIP_AXIS))
                .isEqualTo(rows(-1, 2, 3, -4, 5, 6, 7, -8, -9, -10, 11, 12));
    }

    @Test
    void aRigMayNameOtherAxes() {
        assertThat(NUMBERED.mirrored(Axis.Y, Axis.X)).isEqualTo(rows(-1, 2, -3, 4, -5, 6, 7, -8, 9, 10, -11, 12));
    }

    @Property(tries = 200, seed = "1")
    void onceGivesARotationAndTwiceChangesNothing(
            @ForAll Axis mirror,
            @ForAll Axis flip,
            @ForAll @DoubleRange(min = -180, max = 180) double yaw,
            @ForAll @DoubleRange(min = -180, max = 180) double roll) {
        Transform transform = Transform.roll(roll).then(Transform.yaw(yaw)).at(new Vec3(3, -4, 5));

        Transform once = transform.mirrored(mirror, flip);

        assertThat(once.xAxis().cross(once.yAxis()).dot(once.zAxis())).isCloseTo(1, within(1e-12));
        assertThat(once.mirrored(mirror, flip))
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> a - b == 0, Double.class)
                .isEqualTo(transform);
    }

    @Test
    void aPairIsSwappedOnceWithTheFlipAxisOfTheBoneThatReceives() {
        MirrorTable table = new MirrorTable(
                Axis.X,
                Axis.Z,
                List.of(
                        new MirrorTable.Entry(0, null),
                        new MirrorTable.Entry(2, Axis.X),
                        new MirrorTable.Entry(1, Axis.Y)));
        List<Transform> pose = List.of(
                Transform.IDENTITY.at(new Vec3(1, 0, 9)),
                Transform.IDENTITY.at(new Vec3(5, 1, 2)),
                Transform.IDENTITY.at(new Vec3(-7, 3, 4)));

        assertThat(table.mirror(pose))
                .containsExactly(
                        rows(-1, 0, 0, 0, 1, 0, 0, 0, -1, -1, 0, 9),
                        rows(1, 0, 0, 0, 1, 0, 0, 0, 1, 7, 3, 4),
                        rows(-1, 0, 0, 0, -1, 0, 0, 0, 1, -5, 1, 2));
    }

    @Test
    void aSourceThatDoesNotNameItsPartnerIsRefused() {
        LocalTransform bind = LocalTransform.of(Transform.IDENTITY);
        Skeleton skeleton = new Skeleton(
                List.of(new Skeleton.Bone("left", Skeleton.NO_PARENT, bind), new Skeleton.Bone("right", 0, bind)));
        MirrorTable table = new MirrorTable(
                Axis.X, Axis.Z, List.of(new MirrorTable.Entry(1, null), new MirrorTable.Entry(1, null)));

        assertThatThrownBy(() -> new Rig("odd", skeleton, Transform.IDENTITY, table, List.of(), List.of(), List.of()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("the source of 'left' is 'right', whose source is 'right'");
    }

    @Test
    void theBindPoseIsItsOwnMirrorImage() {
        Figure plain = Figure.of(new Pose(1, false, List.of(), List.of()));
        Figure mirrored = Figure.of(new Pose(1, true, List.of(), List.of()));

        Vec3 offAxis = new Vec3(1, 2, 3);
        for (Joint joint : Joint.values()) {
            assertThat(mirrored.bone(joint)
                            .point(offAxis)
                            .distance(plain.bone(joint).point(offAxis)))
                    .as(joint.boneName)
                    .isLessThan(1e-9);
        }
    }

    @ParameterizedTest
    @EnumSource(Clip.class)
    void aMirroredClipIsItsReflectionWithLeftAndRightSwapped(Clip clip) {
        Figure plain = figure(clip, false, false);

        for (Figure mirrored : List.of(figure(clip, true, false), figure(clip, false, true))) {
            for (Joint joint : Joint.values()) {
                Vec3 source = plain.bone(joint.opposite()).point(new Vec3(10, 5, 0));
                Vec3 reflected = new Vec3(source.x(), -source.y(), source.z());
                Vec3 actual =
                        mirrored.bone(joint).point(joint == Joint.ROOT ? new Vec3(-10, 5, 0) : new Vec3(10, 5, 0));
                assertThat(actual.distance(reflected)).as(joint.boneName).isLessThan(1e-6);
            }
        }
        assertThat(figure(clip, true, true).distance(plain)).isLessThan(1e-6);
    }

    @Test
    void rootMotionIsMirroredToo() {
        assertThat(Clip.COVER_SLIP.rootMotion(1, true)).isEqualTo(new Vec3(1, -1, 0));
        assertThat(Clip.MANTLE_JUMP.rootMotion(0.5, true)).isEqualTo(Clip.MANTLE_JUMP.rootMotion(0.5, false));
    }

    private static Figure figure(Clip clip, boolean whole, boolean clipAlone) {
        Pose.Playing playing = new Pose.Playing(clip.recordedName, (float) (0.3 * clip.seconds), 1, clipAlone);
        return Figure.of(new Pose(1, whole, List.of(playing), List.of()));
    }

    private static Transform rows(double... m) {
        return new Transform(
                new Vec3(m[0], m[1], m[2]),
                new Vec3(m[3], m[4], m[5]),
                new Vec3(m[6], m[7], m[8]),
                new Vec3(m[9], m[10], m[11]));
    }
}
