package dev.tickscope.simulation.control;

import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.SPAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ActionButtonTest {
    private static final String RUN = "{tick: 0, move: [1, 0]}, {tick: 10, press: action}";

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void holdingRunsAfterHalfASecondAndReleasingOnlyEndsTheRun(int tickRate) {
        Played played =
                Script.onAFloor(220).rook(RUN, "{tick: 200, release: action}").play("tickRate=" + tickRate);

        JsonNode span = played.only(SPAN);
        assertThat(span.path("name").asString()).isEqualTo("RoadieRun");
        assertThat(span.path("tick").asInt()).isEqualTo(10 + tickRate / 2);
        assertThat(span.path("endTick").asInt()).isEqualTo(199);
        assertThat(played.at(199).velocity.x()).isEqualTo(480);
        assertThat(played.last().roadieRunSteps).isEqualTo(190 - tickRate / 2);
    }

    @Test
    void aRunWithoutTheStickIsRefusedOnceAndStartsWhenItComes() {
        Played played = Script.onAFloor(120)
                .rook("{tick: 0, press: action}", "{tick: 80, move: [1, 0]}")
                .play();

        JsonNode refusal = played.only(DECISION, "name=RoadieRun", "outcome=refused");
        JsonNode failed = refusal.path("steps").path(refusal.path("steps").size() - 1);
        assertThat(failed.toString())
                .isEqualTo(
                        "{\"name\":\"stick forward\",\"passed\":false,\"value\":0.0,\"limit\":0.5,\"comparison\":\">=\"}");
        assertThat(played.ticksOf(SPAN, "name=RoadieRun")).containsExactly(80);
    }

    @Test
    void aStallEndsTheRunOnlyIfItLastsOverTheLimit() {
        String stall = "{tick: %d, move: [0, 0]}, {tick: %d, move: [1, 0]}";
        Played played = Script.onAFloor(300)
                .rook(RUN, stall.formatted(60, 85), stall.formatted(110, 135), stall.formatted(200, 260))
                .play();

        // Braking from 480 to below 90 takes 12 steps, and more than 0.3 s is 19 of them.
        assertThat(played.only(SPAN, "name=RoadieRun").path("endTick").asInt()).isEqualTo(200 + 11 + 18);
    }

    @Test
    void theBoostFadesOverOneAndAHalfSeconds() {
        Played played = Examples.play("mantle-into-roadie-run");

        int start = played.ticksOf(SPAN, "name=RoadieRun", "peer=server").get(0);
        assertThat(played.at(start).speedFactor).isEqualTo(2.1);
        assertThat(played.at(start + 45).speedFactor).isCloseTo(1.85, within(1e-9));
        assertThat(played.at(start + 90).speedFactor).isEqualTo(1.6);
    }

    @Test
    void aRunThatFollowsARollHasNoBoost() {
        Played played =
                Script.onAFloor(100).rook("{tick: 0, doubleTap: forward}", RUN).play();

        assertThat(played.ticksOf(DECISION, "name=RoadieRun", "outcome=queued")).containsExactly(40);
        assertThat(played.at(60).move()).isEqualTo("RoadieRun");
        assertThat(played.at(60).speedFactor).isEqualTo(1.6);
    }

    @ParameterizedTest
    @CsvSource({"forward, 30", "right, 120", "back, 210", "left, -60"})
    void aDoubleTapRolls450InASecond(String tap, double yaw) {
        Played played = Script.onAFloor(70)
                .pawn("name: rook, yaw: 30", "{tick: 0, doubleTap: " + tap + "}")
                .play();

        assertThat(played.only(SPAN).path("endTick").asInt()).isEqualTo(59);
        assertThat(played.at(59).position.flat().distance(Vec3.ofYaw(yaw).times(450)))
                .isLessThan(0.1);
    }

    @Test
    void aPressAndReleaseOnOneTickIsATapThatRollsAlongTheStick() {
        Played played = Script.onAFloor(62)
                .rook("{tick: 0, move: [0, -1], press: action, release: action}")
                .play();

        assertThat(played.ticksOf(SPAN, "name=Evade")).containsExactly(1);
        assertThat(played.at(60).position.y() - played.at(0).position.y()).isCloseTo(-450, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"30, ignored", "98, refused", "99, started"})
    void theNextRollMustWait(int tick, String outcome) {
        Played played = Script.onAFloor(120)
                .rook("{tick: 0, doubleTap: left}", "{tick: " + tick + ", doubleTap: left}")
                .play();

        assertThat(played.only(DECISION, "name=Evade", "tick=" + tick)
                        .path("outcome")
                        .asString())
                .isEqualTo(outcome);
    }

    @Test
    void aPressThatTookCoverDoesNotRollWhenReleased() {
        Played played = Script.atTheSandbags(120)
                .rook(RUN, "{tick: 100, release: action}")
                .play();

        assertThat(played.only(SPAN).path("name").asString()).isEqualTo("Run2MidCover");
    }

    @ParameterizedTest
    @CsvSource({"true, fire, 1", "false, reload, 0.85", "true, crouch, 0.5", "false, crouch, 0.425", "true, aim, 0.6"})
    void theSpeedFactorScalesGroundSpeed(boolean inCombat, String button, double factor) {
        Played played = Script.onAFloor(30)
                .pawn("name: rook, inCombat: " + inCombat, "{tick: 0, move: [1, 0], press: " + button + "}")
                .play();

        assertThat(played.last().velocity.x()).isCloseTo(300 * factor, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inputs: [{tick: 10, press: fire, release: fire}]",
                "inputs: [{tick: 10, press: aim, release: aim}]",
                "orders: [{tick: 11, damage: 50}]"
            })
    void playPutsAPawnInCombatForFiveSeconds(String cause) {
        Played played = Played.play("ticks: 320\nlevel: {include: yard.level}\npawns: [{name: rook, " + cause + "}]");

        assertThat(played.at(9).speedFactor).isEqualTo(0.85);
        assertThat(played.at(309).speedFactor).isEqualTo(1);
        assertThat(played.at(310).speedFactor).isEqualTo(0.85);
    }
}
