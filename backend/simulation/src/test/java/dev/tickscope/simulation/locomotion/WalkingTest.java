package dev.tickscope.simulation.locomotion;

import static dev.tickscope.recording.RecordType.CHECK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    private static final String FORWARD = "{tick: 0, move: [1, 0]}";

    @Test
    void acceleratesToGroundSpeedAndBrakes() {
        Played played =
                Script.onAFloor(60).rook(FORWARD, "{tick: 30, move: [0, 0]}").play();

        assertThat(played.at(0).velocity.x()).isCloseTo(2048.0 / 60, within(1e-9));
        assertThat(played.at(8).velocity).isEqualTo(new Vec3(300, 0, 0));
        assertThat(played.at(38).velocity.length()).isZero();
    }

    @Test
    void theStickIsRelativeToTheViewAndNoFasterOnADiagonal() {
        Vec3 velocity = Script.onAFloor(30)
                .rook("{tick: 0, look: 90, move: [1, 1]}")
                .play()
                .last()
                .velocity;

        assertThat(velocity.yaw()).isCloseTo(135, within(1e-9));
        assertThat(velocity.length()).isCloseTo(300, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "30, 131.4, 0, 0",
        "60, 68.0, 0, 0",
        "120, 39.3, 0, 0",
        "30, 131.4, 9, 0",
        "120, 39.3, 8, 0",
        "60, 68.0, 0, 600000"
    })
    void restsInACornerAndLeavesFreely(double angle, double fromApex, double offAxis, double far) {
        Vec3 apex = new Vec3(far + 400, far, 0);
        Script script = Script.withNoFloor(240).box(box(apex.raised(-10), new Vec3(2000, 2000, 10), 0));
        for (int side : new int[] {-1, 1}) {
            Vec3 along = Vec3.ofYaw(180 - side * angle / 2);
            Vec3 centre = apex.plus(along, 400).plus(along.right(), -side * 10).raised(150);
            script.box(box(centre, new Vec3(500, 10, 150), along.yaw()));
        }
        Played played = script.pawn(
                        "name: rook, feet: " + text(apex.plus(new Vec3(-400, 0, 0))),
                        "{tick: 0, move: [1, 0], look: " + offAxis + "}",
                        "{tick: 180, move: [-1, 0], look: 0}")
                .play();

        assertThat(played.at(179).position.flat().distance(apex)).isCloseTo(fromApex, within(0.5));
        assertThat(strides(played, 140, 179)).allMatch(stride -> stride.length() < 0.01);
        assertThat(played.last().velocity.x()).isCloseTo(-300, within(1e-6));
        assertThat(played.states()).allMatch(state -> state.physics == Physics.WALKING);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void flushBoxesWalkLikeOneLongBox(int yawIntoWall) {
        Script pieces = Script.withNoFloor(360);
        for (int x = -100; x < 1900; x += 100) {
            pieces.box("min: [%d, -300, -20], max: [%d, 300, 0]".formatted(x, x + 100));
            pieces.box("min: [%d, 34, 0], max: [%d, 60, 300]".formatted(x, x + 100));
        }
        Script whole = Script.withNoFloor(360)
                .box("min: [-100, -300, -20], max: [1900, 300, 0]")
                .box("min: [-100, 34, 0], max: [1900, 60, 300]");
        String input = "{tick: 0, move: [1, 0], look: " + yawIntoWall + "}";

        Played overPieces = pieces.rook(input).play();
        Played overWhole = whole.rook(input).play();

        assertThat(overWhole.last().position.x()).isGreaterThan(1600);
        for (int tick = 0; tick < 360; tick++) {
            assertThat(overPieces.at(tick).position.distance(overWhole.at(tick).position))
                    .isLessThan(1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 20, 45})
    void slidesSteadilyAlongATurnedWall(double angle) {
        Vec3 along = Vec3.ofYaw(angle);
        Played played = Script.onAFloor(300)
                .box(box(along.right().times(-50).raised(150), new Vec3(4000, 10, 150), angle))
                .rook(FORWARD)
                .play();

        Vec3 expected = along.times(5 * Math.cos(Math.toRadians(angle)));
        assertThat(strides(played, 150, 299)).allMatch(stride -> stride.distance(expected) < 0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3, -10, -35})
    void stopsUnderACeilingThatSlopesDown(double pitch) {
        Played played = Script.onAFloor(300)
                .box("min: [-400, -500, 156], max: [1600, 500, 176], pitch: " + pitch)
                .rook(FORWARD)
                .play();

        // The head's centre is 122 up, and rests 34 from a plane that lies 10 below (600, 166).
        double slope = Math.toRadians(-pitch);
        double expected = 600 + (44 * Math.cos(slope) - 44) / Math.sin(slope);
        assertThat(played.last().position.x()).isBetween(expected - 0.11 / Math.sin(slope), expected + 1e-6);
        assertThat(strides(played, 200, 299)).allMatch(stride -> stride.length() < 0.01);
        assertThat(played.states()).allMatch(state -> state.physics == Physics.WALKING);
    }

    @Test
    void doesNotTunnelThroughAThinWall() {
        Played played = Script.onAFloor(3)
                .box("min: [150, -500, 0], max: [154, 500, 300]")
                .rook(FORWARD)
                .play("walk.groundSpeed=15000", "walk.acceleration=1e9");

        assertThat(played.states()).allMatch(state -> Math.abs(state.position.x() - 116) < 0.2);
    }

    @ParameterizedTest
    @CsvSource({"30, 60", "44, 60", "30, 10"})
    void keepsItsFeetOnARampDownAndUp(double angle, int tickRate) {
        double run = 600 * Math.cos(Math.toRadians(angle));
        double rise = 600 * Math.sin(Math.toRadians(angle));
        Vec3 normal = new Vec3(rise, 0, run).unit();
        Vec3 centre = new Vec3(100 + run / 2, 0, rise / 2).plus(normal, -10);
        Played played = Script.onAFloor(7 * tickRate)
                .box("min: [-900, -200, 0], max: [100, 200, " + rise + "]")
                .box(box(centre, new Vec3(300, 200, 10), 0) + ", pitch: " + -angle)
                .pawn("name: rook, feet: [0, 0, " + rise + "]", FORWARD, "{tick: " + 3 * tickRate + ", move: [-1, 0]}")
                .play("tickRate=" + tickRate);

        assertThat(played.states()).allMatch(state -> state.physics == Physics.WALKING);
        assertThat(played.at(3 * tickRate).feet().z()).isCloseTo(0, within(0.2));
        assertThat(played.last().feet().z()).isCloseTo(rise, within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"20, 30, 1", "20, 100, 1", "35, 40, 1", "20, 30, 0.15", "12, 15, 1"})
    void keepsItsFeetOnStairsDownAndUp(int rise, int tread, double stick) {
        int oneWay = (int) ((5 * tread + 200) / (5 * stick));
        Script script = Script.onAFloor(2 * oneWay + 30);
        for (int step = 0; step < 5; step++) {
            script.box("min: [-900, -200, 0], max: [%d, 200, %d]".formatted(50 + step * tread, (5 - step) * rise));
        }
        Played played = script.pawn(
                        "name: rook, feet: [0, 0, " + 5 * rise + "]",
                        "{tick: 0, move: [" + stick + ", 0]}",
                        "{tick: " + oneWay + ", move: [" + -stick + ", 0]}")
                .play();

        assertThat(played.states()).allMatch(state -> state.physics == Physics.WALKING);
        assertThat(played.at(oneWay).feet().z()).isCloseTo(0, within(0.2));
        assertThat(played.last().feet().z()).isCloseTo(5 * rise, within(0.2));
    }

    @Test
    void climbsStairsWhileRubbingAWall() {
        Played played = Script.onAFloor(120)
                .box("min: [-100, 34, 0], max: [2000, 60, 400]")
                .box("min: [100, -300, 0], max: [2000, 34, 20]")
                .box("min: [140, -300, 0], max: [2000, 34, 40]")
                .rook("{tick: 0, move: [1, 0], look: 30}")
                .play();

        assertThat(played.last().feet().z()).isCloseTo(40, within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"35, true", "36, false", "60, false"})
    void stepsUpAndDownOnlyToTheStepHeight(int height, boolean isAStep) {
        String ledge = "min: [100, -500, 0], max: [400, 500, " + height + "]";
        Played up = Script.onAFloor(60).box(ledge).rook(FORWARD).play();
        Played down = Script.onAFloor(90)
                .box(ledge)
                .pawn("name: rook, feet: [300, 0, " + height + "]", FORWARD)
                .play();

        assertThat(up.last().feet().z()).isCloseTo(isAStep ? height : 0, within(0.2));
        assertThat(down.states().stream().anyMatch(state -> state.physics == Physics.FALLING))
                .isEqualTo(!isAStep);
        assertThat(down.last().feet().z()).isCloseTo(0, within(0.2));
    }

    @Test
    void cannotClimbASteepSlopeAndStaysOnItsFeetBeforeIt() {
        Played played = Script.onAFloor(240)
                .box("min: [0, -2000, -10], max: [800, 2000, 10], pitch: 50")
                .rook("{tick: 0, move: [1, 0], look: 20}")
                .play();

        assertThat(played.states())
                .allMatch(state ->
                        state.physics == Physics.WALKING && state.feet().z() < 0.2);
    }

    @Test
    void aRollOffALedgeIntoASteepSlopeGainsNoHeight() {
        Played played = Script.onAFloor(120)
                .box("min: [-200, -200, 0], max: [20, 200, 200]")
                .box("min: [-1000, -2000, -10], max: [1000, 2000, 10], pitch: 50")
                .pawn("name: rook, feet: [0, 0, 200]", "{tick: 1, doubleTap: forward}")
                .play();

        assertThat(played.states()).anyMatch(state -> state.physics == Physics.FALLING);
        assertThat(played.states().stream().map(state -> state.position.z()).skip(1))
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void fallsUnderGravity() {
        Played played =
                Script.onAFloor(70).pawn("name: rook, feet: [0, 0, 375]").play();

        // The first step finds no floor; 375 cm then take one second.
        assertThat(played.at(30).feet().z()).isCloseTo(375 - 750 * 0.25 / 2, within(1e-6));
        assertThat(played.at(59).physics).isEqualTo(Physics.FALLING);
        assertThat(played.at(61).physics).isEqualTo(Physics.WALKING);
    }

    @Test
    void standsInACreaseThatItCannotSlideDown() {
        Played played = Script.withNoFloor(120)
                .box("min: [-400, -500, -10], max: [400, 500, 10], pitch: 60")
                .box("min: [-400, -500, -10], max: [400, 500, 10], pitch: -60")
                .pawn("name: rook, feet: [5, 0, 200]")
                .play();

        assertThat(played.states().subList(90, 120)).allMatch(state -> state.physics == Physics.WALKING);
    }

    @Test
    void slidesDownASteepSlopeBesideAWallWithoutFindingItsFeet() {
        Played played = Script.withNoFloor(150)
                .box("min: [-4000, -4000, -10], max: [4000, 4000, 10], pitch: 65")
                .box("min: [-4000, -120, -4000], max: [4000, -100, 4000], yaw: -20")
                .pawn("name: rook, feet: [-60, 0, 20]")
                .play();

        assertThat(played.find(CHECK, "name=floor.wedge", "hits.count=1")).isNotEmpty();
        assertThat(played.states()).allMatch(state -> state.physics == Physics.FALLING);
    }

    @Test
    void isBlockedByAnotherPawn() {
        Played played = Script.onAFloor(90)
                .rook(FORWARD)
                .pawn("name: grunt, feet: [200, 0, 0]")
                .play();

        assertThat(played.last().position.x()).isCloseTo(200 - 68, within(0.2));
    }

    @Test
    void pawnsThatSpawnOnOneSpotPartInAnyDirection() {
        for (int yaw = 0; yaw < 360; yaw += 90) {
            Played played = Script.onAFloor(60)
                    .pawn("name: rook, yaw: " + yaw, FORWARD)
                    .pawn("name: twin")
                    .play();

            assertThat(played.last().position.flat().distance(Vec3.ofYaw(yaw).times(280)))
                    .isLessThan(5);
        }
    }

    @Test
    void getsOutOfAFloorThatItSpawnedIn() {
        PawnState last = Script.onAFloor(30)
                .pawn("name: rook, feet: [0, 0, -12]", FORWARD)
                .play()
                .last();

        assertThat(last.feet().z()).isCloseTo(0, within(0.2));
        assertThat(last.velocity.x()).isEqualTo(300);
    }

    private static List<Vec3> strides(Played played, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(tick -> played.at(tick + 1).position.minus(played.at(tick).position))
                .toList();
    }

    private static String box(Vec3 centre, Vec3 extent, double yaw) {
        return "min: " + text(centre.minus(extent)) + ", max: " + text(centre.plus(extent)) + ", yaw: " + yaw;
    }

    private static String text(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z()).toString();
    }
}
