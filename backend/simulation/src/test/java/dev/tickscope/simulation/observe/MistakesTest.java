package dev.tickscope.simulation.observe;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.SPAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.explain.Cause;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each example's own expectations show its symptom. With the switch off, the same scenario must not. */
class MistakesTest {
    private static List<Integer> teleports(Played played, String peer, String pawn) {
        return played.find(EVENT, "name=teleport", "peer=" + peer, "entity=" + pawn).stream()
                .map(event -> event.at("/fields/seq").asInt())
                .toList();
    }

    @Test
    void aCooldownInTheSavedMoveSurvivesTheReplay() {
        Played played = Examples.play("mistake-teleport-world-timer", "teleport.worldTimer=false");

        assertThat(teleports(played, "client1", "rook")).containsExactly(30, 213);
        assertThat(teleports(played, "server", "rook")).containsExactly(30, 213);
        assertThat(Explained.allOf(played)).extracting(Explained::cause).containsOnly(Cause.SERVER_EFFECT);
    }

    @Test
    void aServerWithItsOwnCooldownCorrectsTheCheat() {
        Played played = Examples.play("mistake-teleport-trust-client", "teleport.trustClient=false");

        assertThat(teleports(played, "server", "rook")).containsExactly(30);
        assertThat(Explained.allOf(played).get(0).explanation().summary())
                .contains("teleportCooldownSteps went from 0 to 29 on client1 and went from 0 to 179 on the server");
    }

    @Test
    void firingAfterTheMovementPredictsATurn() {
        Played played = Examples.play("mistake-teleport-server-fires-early", "teleport.serverFiresEarly=false");

        assertThat(teleports(played, "server", "rook")).containsExactly(30, 240);
        assertThat(played.corrections()).isEmpty();
    }

    @Test
    void aCheckedDestinationKeepsThePawnOutOfTheWall() {
        Played played = Examples.play("mistake-teleport-skip-destination-check", "teleport.skipDestinationCheck=false");

        assertThat(teleports(played, "server", "rook")).isEmpty();
        assertThat(played.find(CHECK, "name=move", "hits.0.startedInside=true")).isEmpty();
    }

    @Test
    void aRunThatTheMoveCarriesIsPredicted() {
        Played played = Examples.play("mistake-roadie-run-unreplicated", "roadieRun.unreplicated=false");

        assertThat(played.find(SPAN, "name=RoadieRun", "peer=server")).hasSize(1);
        assertThat(played.corrections()).isEmpty();
    }
}
