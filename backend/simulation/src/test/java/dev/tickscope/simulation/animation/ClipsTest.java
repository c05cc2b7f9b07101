package dev.tickscope.simulation.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;
import static org.junit.jupiter.params.provider.EnumSource.Mode.MATCH_ANY;

import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClipsTest {
    private static final double WALL_AHEAD = 36;
    private static final double MID_COVER_HEIGHT = 96;
    private static final double CORNER_ASIDE = 34;
    private static final double CAPSULE_RADIUS = 34;

    @Test
    void aRollStartsFastAndEndsAtJustOverHalfItsMeanSpeed() {
        assertThat(Clip.EVADE.rootMotion(0, false)).isEqualTo(Vec3.ZERO);
        assertThat(Clip.EVADE.rootMotion(1, false)).isEqualTo(new Vec3(1, 0, 0));
        assertThat(Clip.EVADE.rootMotion(0.001, false).x() / 0.001).isGreaterThan(1.4);
        assertThat((1 - Clip.EVADE.rootMotion(0.999, false).x()) / 0.001).isCloseTo(0.55, within(0.001));
    }

    @Test
    void aMantleRisesAndASlipStepsAsideBeforeEitherGoesForward() {
        assertThat(Clip.MANTLE_JUMP.rootMotion(0.35, false).x()).isZero();
        assertThat(Clip.MANTLE_JUMP.rootMotion(0.4, false).z()).isEqualTo(1);
        assertThat(Clip.MANTLE_JUMP.rootMotion(1, false)).isEqualTo(new Vec3(1, 0, 1));
        assertThat(Clip.COVER_SLIP.rootMotion(0.35, false).x()).isZero();
        assertThat(Clip.COVER_SLIP.rootMotion(0.45, false).y()).isEqualTo(1);
        assertThat(Clip.COVER_SLIP.rootMotion(1.5, false)).isEqualTo(new Vec3(1, 1, 0));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"FALL", "MANTLE_JUMP", "MANTLE_FALL", "EMERGE", "EMERGE_BURST"})
    void aClipOnTheGroundKeepsToTheFloor(Clip clip) {
        List<Double> bottoms = frames(clip).stream().map(Figure::bottom).toList();

        assertThat(bottoms).allMatch(bottom -> bottom > -3 && bottom < 16, "neither sinks nor floats");
        assertThat(bottoms).anyMatch(bottom -> Math.abs(bottom) < 0.5, "touches down");
    }

    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"EMERGE", "EMERGE_BURST"})
    void everyBodyIsWithinReachOfAShotAtItsPawn(Clip clip) {
        for (Figure figure : frames(clip)) {
            assertThat(figure.furthest(point -> point.flat().length())).isLessThan(CAPSULE_RADIUS + Body.MAX_OVERHANG);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "WALK_FORWARD,0",
        "WALK_BACKWARD,180",
        "WALK_LEFT,-90",
        "WALK_RIGHT,90",
        "CROUCH_FORWARD,0",
        "CROUCH_LEFT,-90",
        "ROADIE_RUN,0",
        "PUSH,0",
        "MID_COVER_MOVE,90",
        "STANDING_COVER_MOVE,90"
    })
    void aPlantedFootDoesNotSlideAndTheLoopCloses(Clip clip, double heading) {
        Vec3 travelled = Vec3.ofYaw(heading).times(300 * clip.seconds * 0.2);
        Vec3 planted = Figure.of(clip, 0.05).at(Joint.FOOT_R);

        assertThat(Figure.of(clip, 0.25).at(Joint.FOOT_R).plus(travelled).distance(planted))
                .isLessThan(0.5);
        assertThat(Figure.of(clip, 1).distance(Figure.of(clip, 0))).isLessThan(0.01);
    }

    @ParameterizedTest
    @EnumSource(names = {"MID_COVER_IDLE", "MID_COVER_MOVE", "MID_COVER_TURN"})
    void midCoverHidesTheWholeBody(Clip clip) {
        assertThat(frames(clip)).allMatch(figure -> figure.furthest(Vec3::z) < MID_COVER_HEIGHT);
    }

    @ParameterizedTest
    @EnumSource(mode = MATCH_ANY, names = ".*_COVER_(IDLE|MOVE|TURN)")
    void aHidingPawnStaysOutOfTheWall(Clip clip) {
        for (Figure figure : frames(clip)) {
            assertThat(figure.furthest(Vec3::x)).isLessThan(WALL_AHEAD);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MID_COVER_LEAN", "STANDING_COVER_LEAN"})
    void aLeanPutsRifleAndHeadRoundTheCornerOnEitherSide(Stance lean) {
        Figure right = Figure.of(new Doing(lean).aiming(0, 0).settled());
        Figure left = Figure.of(new Doing(lean).aiming(0, 0).facingLeft(true).settled());

        assertThat(right.muzzle().y()).isGreaterThan(CORNER_ASIDE + 4);
        assertThat(right.at(Joint.FACE).y()).isGreaterThan(CORNER_ASIDE);
        assertThat(right.at(Joint.PELVIS).y()).isLessThan(CORNER_ASIDE);
        assertThat(left.muzzle().y()).isLessThan(-CORNER_ASIDE - 4);
    }

    @Test
    void aReloadStaysBehindMidCover() {
        for (int step = 0; step <= 20; step++) {
            Figure figure = Figure.of(
                    new Doing(Stance.MID_COVER).move(Clip.RELOAD, step / 20.0).settled());

            assertThat(figure.furthest(Vec3::z)).isLessThan(MID_COVER_HEIGHT);
            assertThat(figure.furthest(Vec3::x)).isLessThan(WALL_AHEAD);
        }
    }

    @Test
    void aPopUpAimsOverMidCover() {
        assertThat(Figure.of(Clip.MID_COVER_POP_UP, 0).muzzle().z()).isGreaterThan(MID_COVER_HEIGHT + 4);
    }

    @Test
    void aRollGoesHeadOverHeels() {
        assertThat(frames(Clip.EVADE))
                .anyMatch(figure ->
                        figure.at(Joint.PELVIS).z() > figure.at(Joint.HEAD).z() + 20);
    }

    @ParameterizedTest
    @EnumSource(names = {"EMERGE", "EMERGE_BURST"})
    void emergingBeginsUnderTheFloorAndEndsStanding(Clip clip) {
        AnimationState firstStep = new Doing(Stance.STANDING).move(clip, 0).after(AnimationState.AT_REST, 1);

        assertThat(Figure.of(firstStep).furthest(Vec3::z)).isNegative();
        assertThat(Figure.of(clip, 1).distance(Figure.of(Clip.STAND, 0))).isLessThan(0.01);
    }

    @ParameterizedTest
    @EnumSource(Transition.class)
    void aTransitionPlayedBackwardIsItsMirrorImage(Transition transition) {
        for (float time : new float[] {0.25f, 0.5f}) {
            Pose.Playing backward = new Pose.Playing(transition.clip.recordedName, 1 - time, 1, false);

            assertThat(Figure.of(new Pose(1, true, List.of(backward), List.of()))
                            .distance(Figure.of(transition.clip, time)))
                    .isLessThan(0.01);
        }
    }

    private static List<Figure> frames(Clip clip) {
        return IntStream.rangeClosed(0, 40)
                .mapToObj(step -> Figure.of(clip, step / 40.0))
                .toList();
    }
}
