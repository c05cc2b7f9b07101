package dev.tickscope.simulation.control;

import static dev.tickscope.recording.RecordType.CHECK;
import static dev.tickscope.recording.RecordType.DECISION;
import static dev.tickscope.recording.RecordType.EVENT;
import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.animation.Mannequin;
import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class AimingTest {
    @Test
    void aChangeRunsDownTheChainInOrder() {
        Played played = Script.onAFloor(200)
                .rook("{tick: 10, press: aim}", "{tick: 50, release: aim}")
                .play();

        List<ObjectNode> chain = played.find(EVENT, "tick=10");
        assertThat(chain.stream().map(event -> event.path("name").asString()))
                .containsExactly("aim.controller", "aim.pawn", "aim.animation", "aim.weapon", "aim.hud");
        JsonNode cause = played.only(DECISION, "name=Aim");
        for (ObjectNode link : chain) {
            assertThat(link.path("cause")).isEqualTo(cause.path("id"));
            cause = link;
        }
        assertThat(played.ticksOf(EVENT, "name=aim.weapon")).containsExactly(10, 50, 170);
        assertThat(played.ticksOf(STATE, "fields.fov=65")).containsExactly(15, 55);
    }

    @Test
    void aRollInterruptsAimingAndAHeldButtonResumesIt() {
        Played played = Script.onAFloor(100)
                .rook("{tick: 0, press: aim}", "{tick: 20, doubleTap: left}")
                .play();

        assertThat(played.only(DECISION, "name=StopAiming").path("reason").asString())
                .isEqualTo("special move is Evade and must be None");
        assertThat(played.ticksOf(DECISION, "name=Aim", "outcome=started")).containsExactly(0, 80);
    }

    @Test
    void aSwallowedButtonIsDownRawButNotFiltered() {
        Played played = Script.onAFloor(20)
                .pawn("name: drone, spawnMove: Emerge", "{tick: 5, press: aim}")
                .play();

        assertThat(played.only(DECISION, "name=Aim", "outcome=refused")
                        .path("reason")
                        .asString())
                .isEqualTo("Emerge swallowed the aim button");
    }

    @ParameterizedTest
    @CsvSource({"-1, LEAN_LEFT", "0, POP_UP", "1, LEAN_RIGHT"})
    void inCoverThePlaceDecidesTheAction(int stick, CoverAction action) {
        Played played = Script.atTheSandbags(140)
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, " + stick + "]}", "{tick: 120, press: aim}")
                .play();

        assertThat(played.last().coverAction).isEqualTo(action);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1})
    void theCrosshairTraceStartsAtTheHead(int stick) {
        Played played = Script.atTheSandbags(160)
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, " + stick + "]}", "{tick: 120, press: aim}")
                .play();

        PawnState state = played.last();
        Body head = Mannequin.rig().bodies(state.animation, state.feet(), state.yaw, 1).stream()
                .filter(body -> body.bone().equals("Head"))
                .findFirst()
                .orElseThrow();
        Vec3 eye =
                Played.vector(played.only(CHECK, "name=crosshair", "tick=159").path("start"));
        assertThat(eye.distance(head.from())).as("%s from %s", eye, head).isLessThan(20);
    }

    @Test
    void anEndThatMeetsAWallAllowsNoLean() {
        Played played = Script.atTheSandbags(140)
                .box("min: [400, 200, 0], max: [460, 600, 300]")
                .rook(Script.TAKE_COVER, "{tick: 50, move: [0, 1]}", "{tick: 120, press: aim}")
                .play();

        assertThat(played.last().coverAction).isEqualTo(CoverAction.POP_UP);
    }
}
