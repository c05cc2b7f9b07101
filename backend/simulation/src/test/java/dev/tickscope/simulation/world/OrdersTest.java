package dev.tickscope.simulation.world;

import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.SPAN;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private static Played onAClient(String orders, String... inputs) {
        return Script.onAFloor(200)
                .with("clients: {client1: {latencyMs: 50}, client2: {latencyMs: 50}}")
                .pawn("name: rook, client: client1, orders: [" + orders + "]", inputs)
                .play();
    }

    @Test
    void aLocalRequestWorksOnlyOnTheControllingPeer() {
        Played played = onAClient("{tick: 10, request: Evade, local: true}", "{tick: 50, request: Evade}");

        assertThat(played.only(DECISION, "outcome=refused").path("reason").asString())
                .contains("only on client1");
        assertThat(played.ticksOf(SPAN, "name=Evade")).containsExactly(50, 53, 56);
        assertThat(played.corrections()).isEmpty();
    }

    @Test
    void aServerRequestReplicatesWithItsChain() {
        Played played = onAClient("{tick: 20, request: EmergeBurst, chain: Evade}");

        for (String peer : played.scenario.peers()) {
            assertThat(played.find(SPAN, "peer=" + peer).stream()
                            .map(span -> span.path("name").asString()))
                    .containsExactly("EmergeBurst", "Evade");
        }
    }

    @Test
    void theServerCanEndAMove() {
        Played played = onAClient("{tick: 30, request: None}", "{tick: 10, doubleTap: left}");

        assertThat(played.only(SPAN, "peer=server").path("endTick").asInt()).isEqualTo(29);
        assertThat(played.only(SPAN, "peer=client1")
                        .path("fields")
                        .path("endReason")
                        .asString())
                .isEqualTo("a correction ended it");
    }

    @Test
    void deathRemembersTheRunningMoveAndTakesNoMoreInput() {
        Played played = onAClient("{tick: 30, damage: 1000}", "{tick: 10, doubleTap: left, move: [1, 0]}");

        assertThat(played.find(STATE, "tick=199", "fields.diedDuring=Evade", "fields.health=0", "velocity.length=0"))
                .hasSize(3);
    }

    @Test
    void aDeadPawnCannotEvenBeForcedIntoAMove() {
        Played played = onAClient("{tick: 10, damage: 600}, {tick: 20, request: RoadieRun, forced: true}");

        assertThat(played.only(DECISION, "name=RoadieRun").path("reason").asString())
                .isEqualTo("the pawn is dead");
    }

    @Test
    void aSpanThatOrdersStartAndEndNamesItsFirstAndLastMove() {
        Played played = Script.onAFloor(40)
                .pawn("name: rook, orders: [{tick: 10, request: Evade}, {tick: 30, request: None}]")
                .play();

        assertThat(played.find(SPAN, "tick=10", "fields.startSeq=10", "endTick=29", "fields.endSeq=29"))
                .hasSize(1);
    }

    @Test
    void destroyingAPawnEndsItsMoveOnEveryPeer() {
        Played played = onAClient("{tick: 30, destroy: true}", "{tick: 10, doubleTap: left}");

        assertThat(played.find(SPAN, "endTick<=32")).hasSize(3);
        assertThat(played.ticksOf(STATE, "removed=true")).containsExactly(30, 33, 33);
    }

    @Test
    void ofTwoPawnsThatStoopForOneItemOnlyTheFirstGetsIt() {
        Played played = Script.onAFloor(60)
                .level("items: [{name: ammo, at: [0, 40, 0], ammo: 25}]")
                .rook("{tick: 0, press: use}")
                .pawn("name: bishop, feet: [0, 80, 0]", "{tick: 2, press: use}")
                .play();

        assertThat(played.find(STATE, "tick=59").stream()
                        .map(state -> state.path("fields").path("ammo").asInt()))
                .containsExactly(180 + 25, 180);
    }

    @Test
    void aPushedPropStopsAtAWallAndDropsOffALedge() {
        String crate = "props: [{name: crate, kind: pushable, min: [50, -40, 100], max: [130, 40, 180]}]";
        Script ledge = Script.onAFloor(240)
                .box("min: [-100, -200, 0], max: [200, 200, 100]")
                .level(crate);
        ledge.pawn("name: rook, feet: [0, 0, 100]", "{tick: 0, press: use}");

        var dropped = ledge.play().find(STATE, "entity=crate");
        var stopped =
                ledge.box("min: [180, -200, 100], max: [200, 200, 200]").play().find(STATE, "entity=crate");

        assertThat(Played.vector(dropped.get(dropped.size() - 1).path("position"))
                        .z())
                .isCloseTo(40, within(1e-3));
        assertThat(Played.vector(stopped.get(stopped.size() - 1).path("position"))
                        .x())
                .isCloseTo(140, within(1e-3));
    }
}
