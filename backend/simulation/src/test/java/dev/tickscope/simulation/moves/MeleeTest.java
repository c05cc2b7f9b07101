package dev.tickscope.simulation.moves;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.simulation.play.Duel.SWING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Duel;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeleeTest {
    private static Script at(int x) {
        return Script.onAFloor(60).rook(SWING).pawn("name: wren, feet: [" + x + ", 0, 0]");
    }

    @ParameterizedTest
    @CsvSource({"60, 150", "60, 380", "30, 380", "144, 380"})
    void theDashEndsAtTheKeepDistanceFromAnyStartAtAnyRate(int rate, int x) {
        Played played = at(x).play("tickRate=" + rate, "ticks=130");

        assertThat(played.last().position.x()).isCloseTo(x - 34 - 60, within(0.01));
        assertThat(Duel.amounts(played)).containsExactly(300.0);
    }

    @Test
    void theDashIsTheClipsCurveScaledToTheWay() {
        Played played = at(334).play();

        // The curve is a smoothstep over 45% of 42 steps, and the point is 300 away.
        for (int step = 1; step <= 12; step++) {
            double done = step / (0.45 * 42);
            assertThat(played.at(9 + step).position.x()).isCloseTo(300 * done * done * (3 - 2 * done), within(0.01));
        }
    }

    @Test
    void outsideTheKeepDistanceTheCurveRulesAgain() {
        Played played = Script.onAFloor(60)
                .rook(SWING, "{tick: 15, press: teleport}")
                .pawn("name: wren, feet: [90, 0, 0]")
                .play("teleport.distance=400");

        assertThat(played.at(14).position.x()).isZero();
        assertThat(played.at(15).position.x()).isCloseTo(400, within(0.01));
        assertThat(played.at(17).velocity.x()).isNegative();
    }

    @ParameterizedTest
    @CsvSource({"softTarget.addTargetRadius=true, 172", "melee.keepDistance=100, 166", "melee.stops=false, 232"})
    void eachAttackSetsHowItStops(String setting, double x) {
        assertThat(at(300).play(setting).last().position.x()).isCloseTo(x, within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"true, 80", "false, 100"})
    void theKeepDistanceIsInThreeDimensionsOrTwo(boolean in3d, double gap) {
        // The point is 60 above the attacker's centre, and 60, 80 and 100 make a right triangle.
        Played played = Script.onAFloor(60)
                .rook(SWING)
                .pawn("name: wren, feet: [300, 0, 0], hurtCapsules: [{from: [0, 0, 138], radius: 5}]")
                .play("softTarget.aimAtCenter=true", "melee.keepDistance=100", "melee.keepIn3d=" + in3d);

        assertThat(played.last().position.x()).isCloseTo(300 - gap, within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"211, 1", "213, 0"})
    void aBlowReaches128FromWhereTheStepEnds(int x, int hits) {
        assertThat(Duel.amounts(at(x).play("softTarget.distance=0", "softTarget.closeDistance=0")))
                .hasSize(hits);
    }

    @ParameterizedTest
    @CsvSource({"0, 250, 250", "0, 200, 300", "110, 150, 300"})
    void theDashStopsShortOfAGiantsOverhangOrFlank(int y, int radius, int halfHeight) {
        Played played = Script.onAFloor(60)
                .rook(SWING)
                .pawn("name: brute, feet: [400, " + y + ", 0], radius: " + radius + ", halfHeight: " + halfHeight)
                .play();

        // From the centre of the attacker's upper hemisphere to that of the giant's lower one.
        double gap = played.last().position.withZ(122).distance(new Vec3(400, y, radius)) - radius - 34;
        assertThat(gap).isBetween(0.2, 0.6);
        assertThat(played.find(CHECK, "entity=rook", "name=move", "hits.0.actor=brute"))
                .isEmpty();
        assertThat(Duel.amounts(played)).containsExactly(300.0);
    }

    @Test
    void aimingAtTheCentreRubsThoughTheCentreIsBeyondTheSearch() {
        Played played = Script.onAFloor(60)
                .rook(SWING)
                .pawn("name: brute, feet: [400, 0, 0], radius: 150, halfHeight: 300")
                .play("softTarget.aimAtCenter=true");

        assertThat(played.find(CHECK, "entity=rook", "name=move", "hits.0.actor=brute"))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"melee, 300", "chainsaw, 600"})
    void aGiantReachesAPawnAtItsFeet(String button, double amount) {
        Played played = Script.onAFloor(100)
                .pawn("name: brute, radius: 150, halfHeight: 300", Duel.tap(10, button))
                .pawn("name: wren, feet: [200, 0, 0]")
                .play();

        assertThat(Duel.amounts(played)).containsExactly(amount);
    }

    @Test
    void aBlowThatFallsShortSaysByHowMuch() {
        Played played = Script.onAFloor(60)
                .rook(SWING)
                .pawn("name: wren, feet: [200, 0, 0]", "{tick: 12, press: teleport}")
                .play("teleport.distance=300");

        assertThat(Duel.reason(played, "name=MeleeHit"))
                .isEqualTo("distance to wren is 360 cm and must be at most 128 cm");
    }

    @Test
    void outOfARoadieRunItIsTheCharge() {
        Played played = Script.onAFloor(130)
                .rook("{tick: 0, move: [1, 0], press: action}", Duel.tap(60, "melee"))
                .pawn("name: wren, feet: [650, 0, 0]")
                .play();

        assertThat(Duel.amounts(played)).containsExactly(400.0);
    }
}
