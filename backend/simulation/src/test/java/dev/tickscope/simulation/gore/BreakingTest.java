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
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class BreakingTest {
    private static final String BREAK_ARM = "{tick: 5, break: UpperArm_R}";

    @Test
    void aLivingPawnKeepsAnimatingAndOnlyTheBrokenPartFalls() {
        Played played = rook(200, "", BREAK_ARM).play();
        List<ObjectNode> states = ragdolls(played);
        ObjectNode last = states.get(states.size() - 1);

        assertThat(played.only(RecordType.EVENT, "name=goreMeshSwapped")
                        .at("/fields/animation")
                        .asString())
                .isEqualTo("playing");
        assertThat(last.at("/pose/bones").propertyNames()).containsExactly("UpperArm_R", "Forearm_R", "Hand_R");
        assertThat(last.at("/pose/of").asString()).isEqualTo("rook");
        assertThat(bone(last, "UpperArm_R").z()).isCloseTo(5, within(1.0));
        // Nothing is written once it rests.
        assertThat(last.at("/fields/asleep").asBoolean()).isTrue();
        assertThat(last.path("tick").asInt()).isLessThan(190);
    }

    @Test
    void weightsSwapOnTheNextTickOnceForAllOfATicksBreaks() {
        Played played = rook(12, "", BREAK_ARM, "{tick: 5, break: Calf_L}", "{tick: 8, break: Head}")
                .play();

        assertThat(played.ticksOf(RecordType.EVENT, "name=weightsSwapped")).containsExactly(6, 9);
        assertThat(words(ragdollAt(played, 5).at("/pose/broken"))).isEmpty();
        assertThat(words(ragdollAt(played, 8).at("/pose/broken"))).containsExactly("UpperArm_R", "Calf_L");
        assertThat(words(ragdollAt(played, 9).at("/pose/broken")))
                .containsExactly("UpperArm_R", "Calf_L", "Head", "Face");
    }

    @Test
    void dependentsBreakRecursivelyAndACycleEnds() {
        String cycle = "gore: {dependents: {UpperArm_R: Calf_L, Calf_L: [Head, UpperArm_R], Head: Calf_L}}";
        Played played = rook(10, cycle, BREAK_ARM, "{tick: 7, break: Head}").play();
        List<ObjectNode> breaks = breaks(played);

        assertThat(joints(played)).containsExactly("UpperArm_R", "Calf_L", "Head");
        assertThat(breaks.get(2).path("cause")).isEqualTo(breaks.get(1).path("id"));
        assertThat(breaks.get(1).at("/fields/parent").asString()).isEqualTo("Thigh_L");
    }

    @Test
    void theTestCommandBreaksTheClasssListWhichAPawnCanReplace() {
        String classes = "classes: {soldier: {gore: {test: [Calf_R, armor_crotch]}}}";
        String order = "{tick: 2, break: test}";

        assertThat(joints(rook(4, "", order).with(classes).play())).containsExactly("Calf_R", "Armor_Crotch");
        assertThat(joints(rook(4, "gore: {test: Hand_R}", order).with(classes).play()))
                .containsExactly("Hand_R");
    }

    @Test
    void anImpulseIsDividedByThePiecesMassAndAVelocityChangeIsNot() {
        String list = "gore: {test: [{joint: Hand_R, impulse: [0, 10, 0]},"
                + " {joint: Calf_L, impulse: [0, -90, 0], velocityChange: true}]}";
        List<ObjectNode> breaks = breaks(rook(4, list, "{tick: 2, break: test}").play());

        // A hand is a capsule of water, 4 long between its caps, with a radius of 4.5.
        double kilograms = 0.001 * Math.PI * 4.5 * 4.5 * (4 + 4 * 4.5 / 3);
        assertThat(breaks.get(0).at("/fields/velocity/1").asDouble()).isCloseTo(10 * 15 / kilograms, within(0.01));
        assertThat(Played.vector(breaks.get(1).at("/fields/velocity"))).isEqualTo(new Vec3(0, -90, 0));
    }

    @Test
    void aDeathFreesWhatAnEarlierBreakLeft() {
        Played played = rook(8, "", "{tick: 1, break: Hand_R}", kill("chainsaw", "Pelvis"))
                .play();

        assertThat(played.ticksOf(RecordType.EVENT, "name=goreMeshSwapped")).containsExactly(1);
        assertThat(ragdollAt(played, 5).at("/fields/pieces").asInt()).isEqualTo(4);
    }

    @Test
    void aHostagesJointBreaksWhenItsBucketIsEmptyAndNobodyElsesDoes() {
        String hits = "{tick: 20, damage: 100, type: rifle, bone: Forearm_R},"
                + " {tick: 21, damage: 100, type: rifle, bone: Thigh_L},"
                + " {tick: 22, damage: 50, type: rifle, bone: UpperArm_R}";
        Played held = rook(25, "team: red", "{tick: 1, damage: 300}", "{tick: 2, damage: 300}", hits)
                .pawn("name: grunt, team: blue, feet: [-90, 0, 0]", "{tick: 10, press: use}")
                .play();

        assertThat(held.find(RecordType.EVENT, "name=hostageBucket"))
                .map(event -> event.at("/fields/left").asDouble())
                .containsExactly(50.0, 0.0);
        assertThat(joints(held)).containsExactly("UpperArm_R");
        assertThat(held.ticksOf(RecordType.EVENT, "name=jointBroken")).containsExactly(22);
        assertThat(joints(rook(25, "", hits).play())).isEmpty();
    }

    @Test
    void aCorpseOutlastsARespawnAndTheNewLifeIsWhole() {
        Played played = rook(100, "respawns: true", kill("chainsaw", "Pelvis"), "{tick: 50, break: UpperArm_R}")
                .play("respawn.delay=0.5", "gore.corpseTime=1");

        assertThat(ragdollAt(played, 34).path("pose").has("of")).isTrue();
        assertThat(ragdollAt(played, 35).path("pose").has("of")).isFalse();
        assertThat(played.ticksOf(RecordType.STATE, "entity=rook ragdoll 1", "removed=true"))
                .containsExactly(95);
        assertThat(played.only(RecordType.STATE, "entity=rook ragdoll 2", "tick=51")
                        .at("/pose/bones"))
                .hasSize(3);
    }

    @Test
    void aBodyLandsOnAProp() {
        Played played = rook(
                        150,
                        "gore: {test: [{joint: Head, impulse: [200, 0, 100], velocityChange: true}]}",
                        "{tick: 2, break: test}")
                .level("props: [{name: crate, kind: fixed, min: [50, -200, 0], max: [400, 200, 60]}]")
                .play();
        List<ObjectNode> states = ragdolls(played);

        assertThat(bone(states.get(states.size() - 1), "Head").z()).isBetween(58.0, 82.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gore: {test: [Forearm_R]}          | unknown breakable joint 'Forearm_R'
            gore: {dependents: {Haed: Face}}   | Head
            gore: {impulseRemap: {Head: Tail}} | unknown bone 'Tail'
            gore: {chainsaw: [{at: [0, 0, 0]}]} | is missing
            gore: {massScale: -1}              | massScale
            orders: [{tick: 1, break: Neck}]   | unknown breakable joint 'Neck'
            orders: [{tick: 1, damage: 1, bone: Wing}] | unknown bone 'Wing'
            """)
    void aNameThatTheRigLacksIsRefusedWhenTheScenarioIsRead(String keys, String message) {
        assertThatThrownBy(() -> Played.read("ticks: 1\npawns: [{name: rook, " + keys + "}]"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("line 2")
                .hasMessageContaining(message);
    }
}
