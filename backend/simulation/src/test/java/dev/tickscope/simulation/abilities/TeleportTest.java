package dev.tickscope.simulation.abilities;

import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.MOVE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.scenario.ScenarioReader;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TeleportTest {
    private static final String PRESS = "{tick: 10, press: teleport}";

    private static List<Integer> firingMoves(Played played, String peer) {
        return played.find(EVENT, "name=teleport", "peer=" + peer).stream()
                .map(event -> event.path("fields").path("seq").asInt())
                .toList();
    }

    @Test
    void goes600AlongTheFacingOnceAndTravelsInTheFlags() {
        Played played = Script.onAFloor(300)
                .rookOver("latencyMs: 100", "{tick: 0, look: 90}", PRESS)
                .play();

        assertThat(played.last().position.flat()).isEqualTo(new Vec3(0, 600, 0));
        assertThat(played.ticksOf(MOVE, "flags=16")).containsExactly(10);
        assertThat(played.ticksOf(MOVE, "flags=32")).hasSize(179).startsWith(11).endsWith(189);
        assertThat(played.corrections()).isEmpty();
    }

    @Test
    void aBlockedDestinationIsNudgedOrRefused() {
        Played nudged = Script.onAFloor(20)
                .box("min: [620, -900, 0], max: [1200, 900, 400]")
                .rook(PRESS)
                .play();
        Played refused = Script.onAFloor(20)
                .box("name: bunker, min: [300, -900, 0], max: [1200, 900, 400]")
                .rook(PRESS)
                .play();

        assertThat(nudged.last().position.x()).isCloseTo(620 - 34, within(0.2));
        assertThat(refused.only(DECISION).path("reason").asString()).isEqualTo("the destination is blocked by bunker");
        assertThat(refused.last().position.x()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"900, 0", "500, 600"})
    void aClosedMeshIsCrossedButNotEntered(int farSide, double endX) {
        String block = """
   v 300 -500 0
   v F -500 0
   v F 500 0
   v 300 500 0
   v 300 -500 400
   v F -500 400
   v F 500 400
   v 300 500 400
   f 1 2 6 5
   f 2 3 7 6
   f 3 4 8 7
   f 4 1 5 8
   f 5 6 7 8
   """.replace("F", Integer.toString(farSide));
        String yaml = Script.onAFloor(20)
                .level("meshes: [{file: block.obj}]")
                .rook(PRESS)
                .yaml();

        Played played =
                new Played(ScenarioReader.read(yaml.getBytes(UTF_8), List.of(), Examples.only("block.obj", block)));

        assertThat(played.last().position.x()).isEqualTo(endX);
    }

    @Test
    void aPawnStillInTheGroundCannotTeleport() {
        Played played = Script.onAFloor(20)
                .pawn("name: drone, spawnMove: Emerge", PRESS)
                .play();

        assertThat(played.only(DECISION, "name=Teleport").path("reason").asString())
                .isEqualTo("Emerge swallowed the teleport button");
    }

    @Test
    void aPawnThatTeleportsAwayFromAPickupLeavesTheItem() {
        Played played = Script.onAFloor(60)
                .level("items: [{name: ammo, at: [0, 0, 0]}]")
                .rook("{tick: 0, press: use}", PRESS)
                .play();

        assertThat(played.find(EVENT).stream().map(event -> event.path("name").asString()))
                .containsExactly("teleport");
    }

    /** The push forces a replay on the tick when it is ordered, plus one latency. */
    @ParameterizedTest
    @ValueSource(ints = {165, 170, 172, 174, 176, 180, 186, 190})
    void spamFiresOnTheSameMovesOnBothSidesThroughAReplay(int pushTick) {
        String spam = IntStream.range(0, 280)
                .mapToObj(press -> "{tick: " + 2 * press + ", press: teleport, release: teleport}")
                .collect(Collectors.joining(", "));
        Played played = Script.onAFloor(580)
                .with("clients: {client1: {latencyMs: 100}}")
                .pawn("name: rook, client: client1, orders: [{tick: " + pushTick + ", push: [0, 400, 0]}]", spam)
                .play();

        assertThat(played.corrections()).isNotEmpty();
        assertThat(firingMoves(played, "client1")).containsExactly(0, 180, 360, 540);
        assertThat(firingMoves(played, "server")).containsExactly(0, 180, 360, 540);
    }
}
