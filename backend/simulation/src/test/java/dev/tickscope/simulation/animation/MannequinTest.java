package dev.tickscope.simulation.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MannequinTest {
    private static final AnimationState TURNING = new Doing(Stance.MID_COVER)
            .moving(0, -120, 0.7)
            .facingLeft(true)
            .after(new Doing(Stance.MID_COVER_POP_UP).aiming(12.3, 4.5).settled(), 3);

    @Test
    void standingStraightItIsAsTallAsItsCapsule() {
        Figure straight = Figure.of(new Pose(1, false, List.of(), List.of()));

        assertThat(straight.bottom()).isCloseTo(0, within(1e-9));
        assertThat(straight.furthest(Vec3::z)).isCloseTo(Mannequin.HEIGHT, within(1e-9));
    }

    @Test
    void eachBoneThatCanBreakOffHasABody() {
        assertThat(Figure.of(AnimationState.AT_REST).bodies())
                .extracting(Body::bone)
                .contains(
                        "Face",
                        "Head",
                        "Spine_03",
                        "Armor_Crotch",
                        "Armor_Sho_R",
                        "UpperArm_R",
                        "Hand_R",
                        "Calf_R",
                        "Calf_L")
                .doesNotContain("Weapon");
    }

    @Test
    void aShotPassesBetweenTheLegsAndUnderAnArm() {
        Figure standing = Figure.of(AnimationState.AT_REST);
        Figure aiming = Figure.of(new Doing(Stance.STANDING).aiming(0, 0).settled());

        assertThat(standing.shotAt(0, 30)).isEmpty();
        assertThat(standing.shotAt(16, 25)).containsExactly("Calf_R");
        assertThat(standing.shotAt(0, 148)).contains("Head");
        assertThat(aiming.shotAt(22, 90)).isEmpty();
        assertThat(aiming.shotAt(22, 112)).contains("UpperArm_R");
    }

    @Test
    void bodiesAreScaledTurnedAndPlaced() {
        Body plain = Mannequin.rig().bodies(TURNING, Vec3.ZERO, 0, 1).get(5);
        Body placed =
                Mannequin.rig().bodies(TURNING, new Vec3(100, 200, 50), 90, 2).get(5);

        Vec3 to = plain.to();
        assertThat(placed.to().distance(new Vec3(100 - 2 * to.y(), 200 + 2 * to.x(), 50 + 2 * to.z())))
                .isLessThan(1e-9);
        assertThat(placed.radius()).isEqualTo(2 * plain.radius());
    }

    @Test
    void aRecordedPoseGivesTheVeryBodiesThatWereSimulated() {
        Vec3 feet = new Vec3(1, 2, 3);

        assertThat(Mannequin.rig().bodies(PoseRecords.read(recorded(TURNING, 1.3)), feet, 40))
                .isEqualTo(Mannequin.rig().bodies(TURNING, feet, 40, 1.3));
    }

    @Test
    void aRecordedPoseNamesItsRigItsClipsAndItsSideChange() {
        JsonNode pose = recorded(TURNING, 1);
        JsonNode rig = RigJson.tree(Mannequin.rig());

        assertThat(rig.get("clips").propertyNames())
                .contains("MidCoverPopUp", "MidCoverTurn")
                .containsAll(pose.get("clips").findValuesAsString("name"));
        assertThat(pose.at("/controllers/SpineAim/on").asBoolean()).isFalse();
        assertThat(pose.get("sideChange"))
                .hasToString("{\"to\":\"left\",\"by\":\"blend\",\"clip\":\"MidCoverTurn\",\"progress\":0.16666667}");
    }

    @Test
    void anUnknownBoneIsRefusedWithTheBonesThatThereAre() {
        assertThatThrownBy(() -> Mannequin.rig().skeleton().indexOf("Tail"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("the rig has no bone 'Tail'; it has Root, Pelvis,");
    }

    private static JsonNode recorded(AnimationState state, double scale) {
        List<JsonNode> records = new ArrayList<>();
        RecordWriter out = new TreeWriter(records::add).begin(RecordType.STATE, 0, "server", "rook");
        PoseRecords.write(out, Mannequin.rig(), state, scale);
        out.end();
        return RecordJson.MAPPER
                .readTree(RecordJson.MAPPER.writeValueAsString(records.get(0)))
                .get("pose");
    }
}
