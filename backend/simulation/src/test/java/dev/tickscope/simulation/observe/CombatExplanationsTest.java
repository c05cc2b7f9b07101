package dev.tickscope.simulation.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.explain.Cause;
import dev.tickscope.simulation.play.Duel;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No mistake is switched on here, so nothing may be blamed on unreplicated state. A packet takes 6 ticks. */
class CombatExplanationsTest {
    private static final String LINK = "latencyMs: 100";

    private static Script rookIsGiven(int ticks, String orders, String... inputs) {
        return Script.onAFloor(ticks)
                .with("clients: {client1: {" + LINK + "}}")
                .pawn("name: rook, client: client1, orders: [" + orders + "]", inputs);
    }

    private static List<String> summaries(Played played, Cause cause) {
        List<Explained> all = Explained.allOf(played);
        all.forEach(Explained::assertSameAsLive);
        assertThat(all)
                .isNotEmpty()
                .allMatch(one -> one.cause() == cause && one.explanation().confident());
        return all.stream().map(one -> one.explanation().summary()).toList();
    }

    @Test
    void aSwingAtAnEnemyThatHasDiedOnTheServer() {
        Played played = Script.onAFloor(90)
                .rookOver(LINK, Duel.tap(30, "melee"))
                .pawn("name: wren, feet: [300, 0, 0], orders: [{tick: 32, damage: 600}]")
                .play();

        assertThat(summaries(played, Cause.CHECK))
                .allMatch(text -> text.startsWith("Move 30 found wren dead on the server but not on client1"));
    }

    @Test
    void aChainsawAtAnEnemyThatHasLeftOnTheServer() {
        Played played = Script.onAFloor(90)
                .rookOver(LINK, Duel.tap(30, "chainsaw"))
                .pawn("name: wren, feet: [110, 0, 0]", "{tick: 26, move: [1, 0]}")
                .play();

        assertThat(summaries(played, Cause.CHECK))
                .allMatch(text ->
                        text.startsWith("Move 30 found wren fit for ChainsawAttack on client1 but not on the server"));
    }

    @Test
    void bleedingOutOnTheVeryMoveThatIsCorrected() {
        Played played = rookIsGiven(120, "{tick: 20, damage: 300}, {tick: 20, damage: 300}")
                .play("down.duration=1");

        assertThat(summaries(played, Cause.SERVER_EFFECT))
                .contains("After move 75 the server killed rook, which client1 could not predict.");
    }

    @Test
    void aHostagesPlaceIsNotBlamedForItsDeath() {
        Played played = rookIsGiven(150, "{tick: 10, damage: 300}, {tick: 10, damage: 300}")
                .pawn(
                        "name: wren, feet: [-100, 0, 0]",
                        Duel.tap(40, "use"),
                        "{tick: 45, move: [1, 0]}",
                        Duel.tap(56, "use"))
                .play();

        assertThat(summaries(played, Cause.SERVER_EFFECT)).last().asString().contains("killed rook");
    }

    @Test
    void aCombatTimerThatRunsOutOnOneSideLeadsBackToTheWound() {
        Played played = rookIsGiven(200, "{tick: 40, damage: 10}", "{tick: 0, move: [1, 0]}", Duel.tap(10, "aim"))
                .play("combat.time=1", "pawns.rook.inCombat=null");

        assertThat(summaries(played, Cause.SERVER_EFFECT))
                .allMatch(text -> text.startsWith("After move 34 the server damaged rook by 10"));
    }

    @Test
    void aLostPacketIsNotBlamedForAMoveThatTheServerImposed() {
        Played played = rookIsGiven(90, "{tick: 40, damage: 300}, {tick: 40, damage: 300}", "{tick: 36, look: 5}")
                .play("clients.client1.up={outages: [{from: 35, to: 35}]}");

        assertThat(summaries(played, Cause.SERVER_EFFECT)).allMatch(text -> text.startsWith("After move 34"));
    }
}
