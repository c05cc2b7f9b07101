package dev.tickscope.simulation.authority;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.STATE;
import static dev.tickscope.simulation.play.Duel.amounts;
import static dev.tickscope.simulation.play.Duel.fields;
import static dev.tickscope.simulation.play.Duel.moves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
    private static Played hurt(int ticks, String orders, String... inputs) {
        return Script.onAFloor(ticks)
                .pawn("name: rook, orders: [" + orders + "]", inputs)
                .play();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{tick: 5, damage: 599} | ''",
                "{tick: 4, damage: 101}, {tick: 5, damage: 499} | DownButNotOut",
                "{tick: 4, damage: 100}, {tick: 5, damage: 500} | DeathAnim",
                "{tick: 4, damage: 590}, {tick: 5, damage: 5, type: rifle, bone: Face} | DeathAnim",
                "{tick: 3, damage: 300}, {tick: 4, damage: 300}, {tick: 5, damage: 399} | DownButNotOut",
                "{tick: 3, damage: 300}, {tick: 4, damage: 300}, {tick: 5, damage: 400} | DownButNotOut DeathAnim"
            })
    void aPawnStandsGoesDownOrDies(String orders, String moves) {
        assertThat(String.join(" ", moves(hurt(20, orders), "rook"))).isEqualTo(moves);
    }

    @Test
    void aBodyThatIsTornApartPlaysNoDeathAnim() {
        Played played = hurt(20, "{tick: 5, damage: 900, type: grenade}");

        assertThat(fields(played, "death", "type")).containsExactly("grenade");
        assertThat(moves(played, "rook")).isEmpty();
    }

    @Test
    void aDownedPawnCrawlsForFifteenSecondsWhateverItPresses() {
        Played played = hurt(
                920,
                "{tick: 0, damage: 300}, {tick: 0, damage: 300}",
                "{tick: 0, move: [1, 0]}",
                "{tick: 50, request: None}",
                "{tick: 60, press: [action, fire, teleport], doubleTap: left}");

        assertThat(played.at(800).velocity.x()).isCloseTo(300 * 0.2, within(1e-6));
        assertThat(played.ticksOf(EVENT, "name=death", "fields.type=bleedOut", "fields.during=DownButNotOut"))
                .containsExactly(900);
        assertThat(played.find(EVENT, "name=shot")).isEmpty();
        assertThat(played.find(EVENT, "name=teleport")).isEmpty();
    }

    @Test
    void aClassWithoutTheMoveDiesAtOnce() {
        Played played = Script.onAFloor(20)
                .with("classes: {soldier: {without: DownButNotOut}}")
                .pawn("name: rook, orders: [{tick: 1, damage: 300}, {tick: 2, damage: 300}]")
                .play();

        assertThat(played.ticksOf(EVENT, "name=death")).containsExactly(2);
    }

    @Test
    void theRunningMoveScalesDamage() {
        assertThat(amounts(hurt(30, "{tick: 5, damage: 100}, {tick: 20, damage: 100}", "{tick: 10, doubleTap: left}")))
                .containsExactly(100.0, 70.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "60 | 900, 0, 0 | 0 | '' | 50 | it came from the covered side",
                "60 | 400, 900, 0 | 0 | '' | 100 | it came from an open side",
                "20 | 900, 0, 0 | 0 | '' | 100 | it is still sliding in",
                "60 | 900, 0, 0 | 0 | aim | 100 | it has popped up",
                "60 | 900, 166, 0 | 166 | aim | 100 | it leans out"
            })
    void coverHelpsOnlyAPawnThatHidesBehindIt(
            int tick, String from, int y, String button, double amount, String reason) {
        Played played = Script.atTheSandbags(70)
                .with("clients: {client1: {}}")
                .pawn(
                        "name: rook, feet: [0, " + y + ", 0], orders: [{tick: " + tick + ", damage: 100, from: [" + from
                                + "]}]",
                        Script.TAKE_COVER,
                        "{tick: 50, press: [" + button + "]}")
                .play();

        assertThat(amounts(played)).containsExactly(amount);
        assertThat(played.find(EVENT, "fields.scales.cover.reason=" + reason)).hasSize(1);
    }

    @Test
    void coverReducesNothingWithoutClients() {
        assertThat(amounts(Script.atTheSandbags(70)
                        .pawn("name: rook, orders: [{tick: 60, damage: 100}]", Script.TAKE_COVER)
                        .play()))
                .containsExactly(100.0);
    }

    @Test
    void othersWalkThroughTheDeadAndLeaveThemLying() {
        Played played = Script.onAFloor(90)
                .rook("{tick: 0, move: [1, 0]}")
                .pawn("name: wren, feet: [150, 0, 0], orders: [{tick: 0, damage: 600}]")
                .play();

        assertThat(played.last().position.x()).isGreaterThan(400);
        assertThat(played.at(89, 0, 1).position.flat()).isEqualTo(new Vec3(150, 0, 0));
    }

    @Test
    void aPawnRespawnsAfreshOnEveryPeer() {
        Played played = Script.onAFloor(150)
                .with("clients: {client1: {latencyMs: 50}, client2: {}}")
                .pawn(
                        "name: rook, client: client1, respawns: true, orders: [{tick: 40, damage: 600}]",
                        "{tick: 0, move: [1, 0], press: fire}",
                        "{tick: 60, move: [0, 0], release: fire}")
                .play("respawn.delay=1");

        assertThat(played.ticksOf(EVENT, "name=respawn")).containsExactly(100);
        assertThat(played.find(STATE, "tick=149", "entity=rook", "fields.health=600", "position.x=0"))
                .hasSize(3);
        assertThat(played.find(STATE, "tick=149", "fields.magazine=30")).hasSize(2);
        assertThat(played.corrections())
                .isNotEmpty()
                .allMatch(one -> one.path("fields").path("cause").asString().equals("serverEffect"));
    }

    @Test
    void aRespawnWaitsForItsPlace() {
        Played played = Script.onAFloor(200)
                .pawn("name: rook, respawns: true, orders: [{tick: 0, damage: 600}]")
                .pawn(
                        "name: wren, feet: [-100, 0, 0]",
                        "{tick: 0, move: [1, 0]}",
                        "{tick: 20, move: [0, 0]}",
                        "{tick: 150, move: [1, 0]}")
                .play("respawn.delay=1");

        assertThat(played.only(EVENT, "name=respawn").path("tick").asInt()).isGreaterThan(150);
    }
}
