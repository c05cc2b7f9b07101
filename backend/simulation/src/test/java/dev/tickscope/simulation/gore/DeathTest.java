package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.gore.Wounds.bone;
import static dev.tickscope.simulation.gore.Wounds.breaks;
import static dev.tickscope.simulation.gore.Wounds.joints;
import static dev.tickscope.simulation.gore.Wounds.kill;
import static dev.tickscope.simulation.gore.Wounds.ragdollAt;
import static dev.tickscope.simulation.gore.Wounds.ragdolls;
import static dev.tickscope.simulation.gore.Wounds.rook;
import static dev.tickscope.simulation.gore.Wounds.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class DeathTest {
    private static String reason(Played played) {
        return played.only(RecordType.DECISION, "name=Gore").path("reason").asString();
    }

    @Test
    void aHeadShotComesBeforeGibs() {
        Played played = rook(8, "", kill("shotgun", "Face")).play();

        assertThat(reason(played)).isEqualTo("the head bursts");
        assertThat(joints(played)).containsExactly("Head", "Face");
        assertThat(words(ragdollAt(played, 6).at("/pose/hidden"))).containsExactly("Head");
    }

    @Test
    void aDamageTypeThatBurstsNoHeadsGoesOnToGibs() {
        assertThat(reason(rook(8, "", kill("grenade", "Head")).play())).isEqualTo("the body explodes");
    }

    @Test
    void gibsNeedBothTheDamageTypeAndThePawn() {
        Played unwilling =
                rook(8, "gore: {gibs: false}", kill("grenade", "Pelvis")).play();
        Played gentle = rook(8, "", kill("rifle", "Pelvis")).play();

        assertThat(reason(unwilling)).endsWith("the pawn wants no gibs");
        assertThat(reason(gentle)).endsWith("the damage type rifle wants no gibs");
        assertThat(breaks(unwilling)).isEmpty();
        assertThat(breaks(gentle)).isEmpty();
        assertThat(ragdollAt(unwilling, 5).at("/fields/pieces").asInt()).isOne();
    }

    @Test
    void anIntactBodyGoesLimpAfterItsAnimationWithoutAMeshSwap() {
        Played played = rook(60, "", kill("rifle", "Pelvis")).play("gore.limpAfter=0.5");

        assertThat(ragdolls(played).get(0).path("tick").asInt()).isEqualTo(5 + 30);
        assertThat(played.find(RecordType.EVENT, "name=goreMeshSwapped")).isEmpty();
    }

    @Test
    void anExplosionSwapsTheMeshOnceAndBreaksEveryBreakableJoint() {
        Played played = rook(8, "", kill("grenade", "Pelvis")).play();
        ObjectNode swap = played.only(RecordType.EVENT, "name=goreMeshSwapped");

        assertThat(joints(played))
                .containsExactlyInAnyOrder(
                        "Face Head Spine_03 Armor_Crotch Armor_Sho_R UpperArm_R Hand_R Calf_R Calf_L".split(" ", -1));
        assertThat(swap.at("/fields/animation").asString()).isEqualTo("stopped");
        assertThat(swap.path("cause"))
                .isEqualTo(played.only(RecordType.DECISION, "name=Gore").path("id"));
        assertThat(ragdollAt(played, 5).at("/fields/pieces").asInt()).isEqualTo(10);
    }

    @Test
    void aRadiusBreaksOnlyTheJointsNearTheLineOfTheBlow() {
        Played played = rook(8, "", "{tick: 5, damage: 5000, type: grenade, from: [500, 0, 78]}")
                .play("gore.grenade.gibRadius=40");
        JsonNode pose = ragdollAt(played, 5);

        // The blow runs along X, through the middle of the capsule.
        List<String> near = played.scenario.pawns().get(0).rig().breakable().stream()
                .filter(joint -> Math.hypot(
                                bone(pose, joint).y(),
                                bone(pose, joint).z() - played.at(5).position.z())
                        <= 40)
                .toList();
        assertThat(joints(played))
                .containsExactlyElementsOf(near)
                .contains("Armor_Crotch")
                .doesNotContain("Head");
    }

    @Test
    void anExplosionsImpulsesComeFromTheSeed() {
        assertThat(impulses("seed=1")).isEqualTo(impulses("seed=1")).isNotEqualTo(impulses("seed=2"));
        assertThat(impulses("seed=1", "gore.randomness=0")).isEqualTo(impulses("seed=2", "gore.randomness=0"));
    }

    private static List<JsonNode> impulses(String... overrides) {
        return breaks(rook(6, "", kill("grenade", "Pelvis")).play(overrides)).stream()
                .map(event -> event.at("/fields/impulse"))
                .toList();
    }

    @Test
    void aChainsawCutsByTheListInThePawnsFrame() {
        Played played = rook(8, "yaw: 90", kill("chainsaw", "Pelvis")).play();
        List<ObjectNode> cuts = breaks(played);

        assertThat(joints(played)).containsExactly("Spine_03", "UpperArm_R");
        assertThat(Played.vector(cuts.get(0).at("/fields/impulse"))).isEqualTo(new Vec3(0, 100, 0));
        assertThat(Played.vector(cuts.get(1).at("/fields/impulse"))).isEqualTo(new Vec3(-100, 0, 0));
        Vec3 spine = bone(ragdollAt(played, 5), "Spine_03");
        assertThat(Played.vector(cuts.get(0).path("position")).distance(spine.plus(new Vec3(-10, 0, 0))))
                .isLessThan(0.02);
    }

    @Test
    void aSawnBodysHalvesLieApart() {
        Played played = Examples.play("gore-chainsaw");
        List<ObjectNode> falling = Wounds.ragdolls(played);
        ObjectNode atRest = falling.get(falling.size() - 1);

        assertThat(bone(atRest, "Spine_03").distance(bone(atRest, "Spine_02"))).isGreaterThan(40);
    }

    /** With no gravity, friction or floor, the middle keeps the speed that the blow gave it. */
    private static Vec3 speedAfterBlow(String keys, String... overrides) {
        String yaml = rook(12, "gore: {gibs: false" + keys + "}", kill("shotgun", "Spine_01"))
                .with("tuning: {walk.gravity: 0}")
                .yaml();
        Played played = Played.play(yaml, overrides);
        return Played.vector(ragdollAt(played, 7).path("position"))
                .minus(Played.vector(ragdollAt(played, 6).path("position")))
                .times(60);
    }

    @Test
    void theDamageTypeGivesTheImpulseAndTheKickAndTheMassScaleMultipliesThem() {
        Vec3 plain = speedAfterBlow("", "gore.shotgun.impulse=0", "gore.shotgun.kick=400");
        Vec3 doubled = speedAfterBlow(", massScale: 2", "gore.shotgun.impulse=0", "gore.shotgun.kick=400");
        Vec3 pushed = speedAfterBlow("", "gore.shotgun.impulse=400", "gore.shotgun.kick=400");

        assertThat(plain.z()).isGreaterThan(50);
        assertThat(doubled.z() / plain.z()).isCloseTo(2, within(0.1));
        assertThat(pushed.x() / plain.z()).isCloseTo(-1, within(0.1));
    }

    @Test
    void theRemapTableSendsABlowToAnotherBone() {
        String remapped = "gore: {gibs: false, impulseRemap: {Foot_L: Head}}";
        Played plain =
                rook(12, "gore: {gibs: false}", kill("shotgun", "Foot_L")).play();
        Played sent = rook(12, remapped, kill("shotgun", "Foot_L")).play();

        assertThat(bone(ragdollAt(sent, 11), "Head").x())
                .isLessThan(bone(ragdollAt(plain, 11), "Head").x() - 10);
    }
}
