package dev.tickscope.simulation.targeting;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.STATE;
import static dev.tickscope.simulation.play.Duel.SWING;
import static dev.tickscope.simulation.play.Duel.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Duel;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class SoftTargetTest {
    private static Script swing() {
        return Script.onAFloor(60).rook(SWING);
    }

    private static Script swingAs(String settings) {
        return Script.onAFloor(60)
                .with("classes: {soldier: {softTarget: [" + settings + "]}}")
                .rook(SWING);
    }

    private static List<String> targets(Played played) {
        return fields(played, "softTarget", "target");
    }

    private static Map<String, String> reasons(Played played, String peer) {
        Map<String, String> reasons = new LinkedHashMap<>();
        played.only(DECISION, "name=SoftTarget", "peer=" + peer)
                .path("fields")
                .path("candidates")
                .forEach(one -> reasons.put(
                        one.path("name").asString(), one.path("reason").asString("chosen")));
        return reasons;
    }

    @Test
    void aNearEnemyWinsWhoseSurfaceIsInTheConeThoughItsCentreIsNot() {
        Played played = swing().pawn("name: far, feet: [190, 0, 0]")
                .pawn("name: near, feet: [55, 62, 0]")
                .play("softTarget.halfAngle=45", "softTarget.closeDistance=0");

        assertThat(targets(played)).containsExactly("near");
        Vec3 point = Played.vector(
                Duel.events(played, "softTarget").get(0).path("fields").path("point"));
        assertThat(point.flat().length()).isCloseTo(Math.hypot(55, 62) - 34, within(0.01));
    }

    @Test
    void everyCandidateIsRecordedWithWhyItLost() {
        Map<String, String> reasons = reasons(Examples.play("soft-target"), "client1");

        assertThat(reasons)
                .hasSize(5)
                .containsEntry("wren (setting 1)", "chosen")
                .containsEntry("crow (setting 1)", "wren is nearer")
                .containsEntry("kite (setting 1)", "post is in between")
                .containsEntry("finch (setting 1)", "it is on the same team")
                // 90° less asin(34 / 150).
                .containsEntry("swift (setting 1)", "its nearest part is 76.899° off and must be within 45");
    }

    @ParameterizedTest
    @CsvSource({"true, far", "false, side"})
    void theFirstEnabledSettingThatFindsATargetWins(boolean enabled, String target) {
        Played played = swingAs(
                        "{distance: 50, halfHeight: 99, halfAngle: 9}, {enabled: " + enabled
                                + ", distance: 400, halfHeight: 99, halfAngle: 9}, {distance: 200, halfHeight: 99, halfAngle: 180}")
                .pawn("name: far, feet: [300, 0, 0]")
                .pawn("name: side, feet: [0, 100, 0]")
                .play();

        assertThat(targets(played)).containsExactly(target);
    }

    @Test
    void aSearchThatFindsNothingNamesItsNearMissThoughALaterSettingSawNobody() {
        Played played = swing().box("name: wall, min: [90, -200, 0], max: [100, 200, 300]")
                .pawn("name: wren, feet: [200, 0, 0]")
                .play();

        assertThat(Duel.reason(played, "name=SoftTarget")).isEqualTo("wren is ruled out, as wall is in between");
    }

    @Test
    void anAttackMayAskTheTopSettingOnly() {
        Script side = swing().pawn("name: side, feet: [0, 100, 0]");

        assertThat(targets(side.play())).containsExactly("side");
        assertThat(targets(side.play("melee.topSettingOnly=true"))).isEmpty();
    }

    @Test
    void aSettingFindsOnlyItsChannels() {
        Played played = swingAs("{distance: 400, halfHeight: 99, halfAngle: 45, channels: weak}")
                .pawn("name: near, feet: [100, 70, 0]")
                .pawn(
                        "name: brute, feet: [300, 0, 0], yaw: 180, hurtCapsules: [{from: [0, 0, 78], radius: 34}, {from: [50, 0, 78], radius: 10, channel: weak}]")
                .play();

        assertThat(played.only(EVENT, "name=softTarget", "fields.target=brute", "fields.capsule=1")
                        .path("fields")
                        .path("point")
                        .path(0)
                        .asDouble())
                .isCloseTo(240, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"149, 1", "151, 0"})
    void theVolumeIsMeasuredFromTheFeet(int bottom, int found) {
        Played played = swing().pawn("name: wren, feet: [200, 0, 0], hurtCapsules: [{from: [0, 0, " + (bottom + 20)
                        + "], radius: 20}]")
                .play();

        assertThat(targets(played)).hasSize(found);
    }

    @Test
    void theCastFollowsTheStickAndLeavesTheViewAlone() {
        Played played = Script.onAFloor(40)
                .rook("{tick: 10, move: [0, 1], press: melee}")
                .pawn("name: ahead, feet: [200, 0, 0]")
                .pawn("name: right, feet: [0, 300, 0]")
                .play();

        assertThat(targets(played)).containsExactly("right");
        assertThat(played.last().yaw).isCloseTo(90, within(0.01));
        assertThat(played.last().viewYaw).isZero();
    }

    @Test
    void theLockIsSearchedOnceAndHeldWhateverTheEnemyDoes() {
        Played played = Examples.play("mistake-search-every-tick", "softTarget.searchEveryTick=false");

        assertThat(targets(played)).containsExactly("wren");
        assertThat(played.last().position.x()).isCloseTo(200 - 34 - 60, within(0.01));
        assertThat(played.find(STATE, "fields.dashSpeed>1000")).isEmpty();
    }

    @Test
    void aDeadAttackerHasNoTarget() {
        Played played = Script.onAFloor(30)
                .pawn("name: rook, orders: [{tick: 15, damage: 600}]", SWING)
                .pawn("name: wren, feet: [300, 0, 0]")
                .play();

        assertThat(played.ticksOf(STATE, "fields.softTarget=wren")).containsExactly(10, 11, 12, 13, 14);
    }

    @Test
    void theClientsPointTravelsWithTheMoveSoAMovingEnemyCausesNoCorrection() {
        Played played = Script.onAFloor(90)
                .rookOver("latencyMs: 100", Duel.tap(30, "melee"))
                .pawn("name: wren, feet: [300, -100, 0], yaw: 90", "{tick: 0, move: [1, 0]}")
                .play();

        List<ObjectNode> events = played.find(EVENT, "name=softTarget");
        assertThat(events).hasSize(2);
        assertThat(events.get(1).path("fields")).isEqualTo(events.get(0).path("fields"));
        assertThat(played.find(CHECK, "name=softTarget.sight", "peer=server")).isEmpty();
        assertThat(played.corrections()).isEmpty();
    }

    @Test
    void theServerRefusesAPointThatIsNotPlausible() {
        Played played = Script.onAFloor(90)
                .rookOver("latencyMs: 50, tuning: {softTarget.distance: 2000}", SWING)
                .pawn("name: wren, feet: [900, 0, 0]")
                .play();

        assertThat(Duel.reason(played, "name=SoftTarget", "peer=server"))
                .isEqualTo("distance to the point is 866 cm and must be at most 550 cm");
        assertThat(played.at(89, 1, 0).position.x()).isCloseTo(50, within(0.01));
    }
}
