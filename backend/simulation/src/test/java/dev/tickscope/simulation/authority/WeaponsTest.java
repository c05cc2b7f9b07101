package dev.tickscope.simulation.authority;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.STATE;
import static dev.tickscope.simulation.play.Duel.amounts;
import static dev.tickscope.simulation.play.Duel.fields;
import static dev.tickscope.simulation.play.Duel.tap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Ammo;
import dev.tickscope.simulation.pawn.Sight;
import dev.tickscope.simulation.play.Duel;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class WeaponsTest {
    private static final String AT_THE_CHEST = "{tick: 0, press: aim, look: [0, -5]}";

    @Test
    void aRifleEmptiesItsMagazineAtTenASecondAndAPressThenReloads() {
        Played played = Script.onAFloor(320)
                .rook("{tick: 0, press: fire}", "{tick: 200, release: fire}", tap(210, "fire"))
                .play();

        assertThat(played.ticksOf(EVENT, "name=shot"))
                .isEqualTo(IntStream.range(0, 30).mapToObj(shot -> 6 * shot).toList());
        assertThat(Duel.reason(played, "name=Fire", "outcome=refused"))
                .isEqualTo("rounds in the magazine is 0 and must be at least 1");
        assertThat(played.at(210 + 95).ammo.rounds()).isZero();
        assertThat(played.at(210 + 96).ammo).isEqualTo(new Ammo(30, 150, 2, 0));
    }

    @Test
    void aReloadThatIsCutShortFillsNothing() {
        Played played = Script.onAFloor(150)
                .rook(tap(0, "reload"), tap(2, "fire"), tap(10, "reload"), "{tick: 40, doubleTap: left}")
                .play();

        assertThat(Duel.reason(played, "name=Reload", "outcome=refused"))
                .isEqualTo("room in the magazine is 0 and must be at least 1");
        assertThat(Duel.moves(played, "rook")).containsExactly("Reload", "Evade");
        assertThat(played.last().ammo.rounds()).isEqualTo(29);
    }

    @Test
    void aPawnReloadsInCoverAndMovesAlongItButCannotFireUnlessItAims() {
        Played played = Script.atTheSandbags(180)
                .rook(tap(0, "fire"), Script.TAKE_COVER, tap(50, "fire"), tap(60, "reload"), "{tick: 70, move: [0, 1]}")
                .play();

        assertThat(Duel.reason(played, "name=Fire", "outcome=refused")).contains("hides in cover");
        assertThat(played.find(STATE, "fields.specialMove=Reload", "fields.coverType=mid", "position.y>100"))
                .isNotEmpty();
        assertThat(played.last().ammo.rounds()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource({"red, -5, 45", "red, 1.5, 90", "blue, -5, 0"})
    void aBulletCountsByBoneAndTeam(String team, double pitch, double amount) {
        Played played = Script.onAFloor(30)
                .pawn("name: rook, team: blue", "{tick: 0, press: aim, look: [0, " + pitch + "]}", tap(20, "fire"))
                .pawn("name: wren, feet: [300, 0, 0], yaw: 180, team: " + team)
                .play("rifle.aimedSpread=0");

        assertThat(amounts(played)).containsExactly(amount);
        assertThat(played.only(EVENT, "name=damage").path("cause"))
                .isEqualTo(played.only(EVENT, "name=shot").path("id"));
    }

    @Test
    void aShotgunsPelletsStayInTheirConeAndUpCloseKillOutright() {
        Played played = Script.onAFloor(30)
                .pawn("name: rook, weapon: shotgun", "{tick: 0, press: aim, look: [0, -15]}", tap(20, "fire"))
                .pawn("name: wren, feet: [100, 0, 0], yaw: 180")
                .play();

        JsonNode shot = played.only(EVENT, "name=shot").path("fields");
        Vec3 origin = Played.vector(shot.path("origin"));
        assertThat(shot.path("pellets")
                        .valueStream()
                        .map(pellet ->
                                Played.vector(pellet.path("end")).minus(origin).unit()))
                .hasSize(8)
                .doesNotHaveDuplicates()
                .allMatch(way -> way.dot(Sight.direction(0, -15)) >= Math.cos(Math.toRadians(4.01)));
        assertThat(amounts(played)).containsExactly(640.0);
        assertThat(fields(played, "death", "type")).containsExactly("shotgun");
    }

    @Test
    void onlyTheServersTraceDoesDamage() {
        Played played = Examples.play("why-did-i-miss");

        List<ObjectNode> first = played.find(EVENT, "id=rook shot 75");
        assertThat(first.stream()
                        .map(shot -> shot.path("fields").path("hitPawn").asBoolean()))
                .containsExactly(true, false);
        // Twelve ticks of a round trip and five of smoothing, at 5 cm each.
        assertThat(Played.vector(first.get(0).path("fields").path("targetPosition"))
                        .distance(Played.vector(first.get(1).path("fields").path("targetPosition"))))
                .isCloseTo(85, within(5.1));
        assertThat(played.find(EVENT, "name=damage", "peer=client1")).isEmpty();
    }

    @Test
    void aShotThatIsLostLeavesBothEndsWithTheSameMagazine() {
        Played played = Script.onAFloor(200)
                .rookOver("latencyMs: 30, outages: [{from: 10, to: 80}]", AT_THE_CHEST, tap(40, "fire"))
                .play();

        assertThat(played.at(199, 1, 0).ammo).isEqualTo(played.last().ammo);
    }

    @Test
    void aBlastFallsOffEvenlyAndStopsAtAWall() {
        Played played = Script.onAFloor(160)
                .box("name: wall, min: [-140, -200, 0], max: [-120, 200, 300]")
                .rook(tap(0, "grenade"))
                .pawn("name: open, feet: [200, 0, 0]")
                .pawn("name: hidden, feet: [-200, 0, 0]")
                .pawn("name: far, feet: [0, 360, 0]")
                .play("grenade.speed=0", "grenade.fuse=2");

        Vec3 blast = Played.vector(played.only(EVENT, "name=explosion").path("position"));
        assertThat(blast.distance(new Vec3(0, 0, 6))).isLessThan(1);
        assertThat(Duel.events(played, "damage").stream()
                        .map(event -> event.path("entity").asString()))
                .containsExactly("rook", "open");
        assertThat(amounts(played).get(1)).isCloseTo(1200 * (1 - Math.hypot(200, 72) / 350), within(2.0));
        assertThat(played.find(STATE, "entity=rook grenade 2", "removed=true")).hasSize(1);
    }

    @Test
    void aGrenadeFliesItsArcAndNeverPassesAThinWall() {
        Played played = Script.onAFloor(160)
                .box("name: wall, min: [600, -900, 0], max: [602, 900, 900]")
                .rook(tap(0, "grenade"), tap(40, "grenade"), tap(80, "grenade"))
                .play();

        List<ObjectNode> flight = played.find(STATE, "entity=rook grenade 2", "shape=sphere", "position.x>0");
        assertThat(Played.vector(flight.get(29).path("position")).x())
                .isCloseTo(500 * Math.cos(Math.toRadians(20)), within(0.1));
        assertThat(flight).allMatch(state -> state.path("position").path(0).asDouble() < 600);
        assertThat(Duel.reason(played, "name=ThrowGrenade", "outcome=refused"))
                .isEqualTo("grenades left is 0 and must be at least 1");
    }
}
