package dev.tickscope.simulation.authority;

import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.simulation.play.Duel.fields;
import static dev.tickscope.simulation.play.Duel.moves;
import static dev.tickscope.simulation.play.Duel.tap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.play.Duel;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairsTest {
    private static final String DOWNED =
            "name: wren, feet: [100, 0, 0], orders: [{tick: 0, damage: 300}, {tick: 0, damage: 300}]";
    private static final String SNIPER = "name: crow, feet: [600, 0, 0], yaw: 180";
    private static final String SHOOT = "{tick: 0, press: aim, look: [180, -4]}, {tick: 30, press: fire}";

    @Test
    void aChainsawHoldsItsVictimStillAndNobodyElseCanHurtIt() {
        Played played = Script.onAFloor(130)
                .rook(tap(10, "chainsaw"))
                .pawn("name: wren, feet: [100, 0, 0]", "{tick: 20, move: [1, 0], press: action}")
                .pawn(SNIPER, SHOOT, "{tick: 70, release: fire}")
                .play();

        assertThat(moves(played, "rook")).containsExactly("ChainsawAttack");
        assertThat(moves(played, "wren")).containsExactly("ChainsawVictim");
        assertThat(played.at(80, 0, 1).position.x()).isEqualTo(100);
        assertThat(played.find(EVENT, "entity=wren", "fields.type=rifle"))
                .isNotEmpty()
                .allMatch(hit -> hit.path("fields").path("amount").asDouble() == 0);
        assertThat(played.ticksOf(EVENT, "name=death", "fields.type=chainsaw", "fields.instigator=rook"))
                .containsExactly(10 + 72 - 1);
    }

    @Test
    void theVictimGoesFreeWhenItsAttackerFalls() {
        Played played = Script.onAFloor(130)
                .pawn("name: rook, orders: [{tick: 30, damage: 1200}]", tap(10, "chainsaw"))
                .pawn("name: wren, feet: [100, 0, 0]")
                .play();

        assertThat(played.at(30, 0, 1).isIdle()).isTrue();
        assertThat(played.find(EVENT, "name=damage", "entity=wren")).isEmpty();
    }

    @Test
    void aHeldChainsawSaysWhyNotAndStartsOnceInReach() {
        Played played = Script.onAFloor(60)
                .rook("{tick: 0, press: chainsaw, move: [1, 0]}")
                .pawn("name: wren, feet: [200, 0, 0]")
                .play();

        assertThat(Duel.reason(played, "name=ChainsawAttack", "outcome=refused"))
                .startsWith("distance to wren is 166");
        assertThat(moves(played, "rook")).containsExactly("ChainsawAttack");
    }

    @ParameterizedTest
    @CsvSource({"blue, 'Revive, Kidnapper', Revive", "red, 'Revive, Kidnapper', Kidnapper", "red, Revive, ''"})
    void useTakesTheFirstOfTheClassesMovesThatFits(String team, String list, String move) {
        Played played = Script.onAFloor(30)
                .with("classes: {soldier: {pawnMoves: [" + list + "]}}")
                .pawn("name: rook, team: blue", tap(10, "use"))
                .pawn(DOWNED + ", team: " + team)
                .play();

        assertThat(String.join("", moves(played, "rook"))).isEqualTo(move);
    }

    @ParameterizedTest
    @CsvSource({"'Revive, Kidnapper', Revive", "'Kidnapper, Revive', Kidnapper"})
    void theListsOrderComesBeforeWhoIsNearer(String list, String move) {
        Played played = Script.onAFloor(30)
                .with("classes: {soldier: {pawnMoves: [" + list + "]}}")
                .pawn("name: rook, team: blue", tap(10, "use"))
                .pawn(DOWNED)
                .pawn(DOWNED.replace("wren", "finch").replace("100, 0", "50, 70") + ", team: blue")
                .play();

        assertThat(moves(played, "rook")).containsExactly(move);
    }

    @Test
    void meleeOnADownedEnemyIsTheFacePunch() {
        assertThat(fields(Script.onAFloor(60).rook(Duel.SWING).pawn(DOWNED).play(), "death", "type"))
                .containsExactly("facePunch");
    }

    @Test
    void aHostageStopsBulletsUntilItDiesAndTheKidnapperShootsPastIt() {
        Played played = Script.onAFloor(200)
                .rook(tap(10, "use"), "{tick: 20, look: [0, -4]}", tap(25, "fire"))
                .pawn(DOWNED)
                .pawn(SNIPER, SHOOT, "{tick: 150, release: fire}")
                .play("rifle.aimedSpread=0", "rifle.hipSpread=0");

        assertThat(played.find(EVENT, "name=damage", "entity=crow")).hasSize(1);
        assertThat(played.find(EVENT, "name=damage", "entity=rook")).isEmpty();
        assertThat(played.find(EVENT, "name=damage", "entity=wren", "fields.type=rifle"))
                .hasSize(900 / 45);
        assertThat(fields(played, "death", "during")).containsExactly("Hostage");
        assertThat(played.last().isIdle()).isTrue();
    }

    @Test
    void aHostageIsCarriedUpToAWallAndDiesWhenDropped() {
        Played played = Script.onAFloor(220)
                .box("name: wall, min: [300, -900, 0], max: [320, 900, 300]")
                .rook(tap(10, "use"), "{tick: 12, move: [1, 0]}", tap(200, "use"))
                .pawn(DOWNED)
                .play();

        assertThat(played.at(60, 0, 1).position.x() - played.at(60).position.x())
                .isCloseTo(32, within(1e-6));
        assertThat(played.at(199, 0, 1).position.x()).isCloseTo(300 - 34, within(1.0));
        assertThat(played.ticksOf(EVENT, "name=death")).containsExactly(200);
    }

    @Test
    void neitherClientRubberBandsWhileAHostageIsDragged() {
        Played played = Script.onAFloor(240)
                .with("clients: {client1: {latencyMs: 80}, client2: {latencyMs: 80}}")
                .pawn(
                        "name: rook, client: client1",
                        tap(40, "use"),
                        "{tick: 70, move: [1, 0.5]}",
                        "{tick: 150, look: 120}")
                .pawn(DOWNED.replace("tick: 0", "tick: 10") + ", client: client2")
                .play();

        assertThat(played.at(239, 2, 1).isDoing("Hostage")).isTrue();
        assertThat(played.corrections())
                .allMatch(correction -> correction.path("tick").asInt() < 70);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hostage", "Kidnapper", "ChainsawVictim", "ChainsawAttack", "Revive", "DeathAnim", "Melee"})
    void aMoveThatIsForcedWithNoPartnerEnds(String move) {
        Played played = Script.onAFloor(150)
                .pawn("name: rook, orders: [{tick: 5, request: " + move + ", forced: true}]")
                .play();

        assertThat(moves(played, "rook")).startsWith(move);
        assertThat(played.last().isIdle()).isTrue();
    }
}
