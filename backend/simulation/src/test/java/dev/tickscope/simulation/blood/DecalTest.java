package dev.tickscope.simulation.blood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class DecalTest {
    private static final String BLAST = "name: rook, yaw: 90, orders: [{tick: 1, damage: 5000, type: grenade}]";

    /** Rook is grazed on each of these ticks. */
    private static Script grazed(Script script, int... ticks) {
        return script.pawn("name: rook, orders: "
                + IntStream.of(ticks)
                        .mapToObj(tick -> "{tick: " + tick + ", damage: 1, type: rifle}")
                        .toList());
    }

    private static List<ObjectNode> decals(Played played) {
        return played.find(RecordType.SHAPE, "shape=decal");
    }

    @Test
    void aDecalLiesFlatWhereItsRecordedCheckHit() {
        Played played = Script.onAFloor(3)
                .box("name: wall, min: [-900, 100, 0], max: [900, 120, 300], yaw: 20")
                .pawn(BLAST)
                .play();
        ObjectNode decal = played.only(RecordType.SHAPE, "fields.trace=forward");
        JsonNode hit = played.only(RecordType.CHECK, "id=" + decal.path("cause").asString())
                .at("/hits/0");
        JsonNode turn = decal.path("rotation");
        Vector3d up = new Quaterniond(
                        turn.path(0).asDouble(),
                        turn.path(1).asDouble(),
                        turn.path(2).asDouble(),
                        turn.path(3).asDouble())
                .transform(new Vector3d(0, 0, 1));

        assertThat(decal.path("position")).isEqualTo(hit.path("location"));
        assertThat(new Vec3(up.x, up.y, up.z).dot(Vec3.ofYaw(20 - 90))).isCloseTo(1, within(1e-3));
        assertThat(decal.at("/fields/attachedTo/component").asString()).isEqualTo("wall");
    }

    @Test
    void anExplosionTracesSixWaysRoundThePawnAndAMissLeavesNothing() {
        Played played = Script.onAFloor(3).pawn(BLAST).play();
        List<Vec3> ways = played.find(RecordType.CHECK, "fields.trail=gibAllRound").stream()
                .map(check -> Played.vector(check.path("end"))
                        .minus(Played.vector(check.path("start")))
                        .unit())
                .toList();

        assertThat(ways)
                .containsExactly(
                        new Vec3(0, 1, 0),
                        new Vec3(1, 0, 0),
                        new Vec3(-1, 0, 0),
                        new Vec3(0, -1, 0),
                        Vec3.UP,
                        new Vec3(0, 0, -1));
        assertThat(played.only(RecordType.SHAPE, "fields.trail=gibAllRound")
                        .at("/fields/trace")
                        .asString())
                .isEqualTo("down");
    }

    @Test
    void bloodPassesPawnsAndSticksToAProp() {
        Played played = Script.onAFloor(3)
                .level("props: [{name: crate, kind: pushable, min: [-50, 200, 0], max: [50, 300, 100]}]")
                .pawn(BLAST)
                .pawn("name: bystander, feet: [0, 100, 0]")
                .play();
        JsonNode attached =
                played.only(RecordType.SHAPE, "fields.trace=forward").at("/fields/attachedTo");

        assertThat(attached.path("actor").asString()).isEqualTo("crate");
        assertThat(attached.at("/offset/1").asDouble()).isEqualTo(-50);
    }

    @Test
    void aFullPoolReusesTheOldestAndEndsItEarly() {
        List<ObjectNode> decals = decals(grazed(Script.onAFloor(10), 1, 2, 5, 8).play("blood.poolSize=2"));

        assertThat(decals).map(decal -> decal.at("/fields/slot").asInt()).containsExactly(0, 1, 0, 1);
        assertThat(decals).map(decal -> decal.at("/fields/poolUsed").asInt()).containsExactly(1, 2, 2, 2);
        assertThat(decals.get(0).path("endTick").asInt()).isEqualTo(4);
        assertThat(decals.get(0).at("/fields/evictedBy"))
                .isEqualTo(decals.get(2).path("id"));
        assertThat(decals.get(3).at("/fields/evicted")).isEqualTo(decals.get(1).path("id"));
    }

    @Test
    void aDecalLastsForItsThreePhasesAndThenFreesItsSlot() {
        List<ObjectNode> decals = decals(grazed(Script.onAFloor(40), 1, 38)
                .play(
                        "blood.poolSize=1",
                        "blood.default.fadeIn=0.1",
                        "blood.default.lifetime=0.2",
                        "blood.default.fadeOut=0.3"));

        assertThat(decals.get(0).path("endTick").asInt()).isEqualTo(1 + 36);
        assertThat(decals.get(1).path("fields").has("evicted")).isFalse();
    }

    @Test
    void aBulletSpraysAtTheWoundEvenWithNothingToLandOn() {
        Played played = grazed(Script.withNoFloor(3), 1).play();

        assertThat(played.ticksOf(RecordType.SHAPE, "name=spray")).containsExactly(1);
        assertThat(played.only(RecordType.CHECK, "name=decal").path("hits")).isEmpty();
        assertThat(decals(played)).isEmpty();
    }

    @Test
    void aBadlyHurtPawnShowsBloodAndDripsOnceASecond() {
        Played played = Script.onAFloor(100)
                .pawn("name: rook, orders: [{tick: 5, damage: 300}, {tick: 10, damage: 100}]")
                .play();

        assertThat(played.ticksOf(RecordType.STATE, "fields.badlyHurt=true")).startsWith(10);
        assertThat(played.ticksOf(RecordType.SHAPE, "fields.trail=badlyHurt")).containsExactly(10, 70);
    }
}
