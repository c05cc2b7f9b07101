package dev.tickscope.simulation.skin;

import static dev.tickscope.simulation.skin.Rigged.BIND;
import static dev.tickscope.simulation.skin.Rigged.bone;
import static dev.tickscope.simulation.skin.Rigged.load;
import static dev.tickscope.simulation.skin.Rigged.playing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.animation.BoneNames;
import dev.tickscope.simulation.animation.Pose;
import dev.tickscope.simulation.animation.SampledClip;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.collision.Body;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.world.PawnSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class OwnRigTest {
    private static final PawnRig PERSON = load(Puppet.person().bytes(), "scale: 100");
    private static final String ATTRIBUTES = "/meshes/0/primitives/0/attributes";

    @Test
    void itStandsUprightAndToScaleWithItsLeftOnTheLeft() {
        assertNear(bone(PERSON, BIND, "LeftHand").origin(), new Vec3(0, -75, 145));
        assertThat(vertices(PERSON).stream().mapToDouble(Vec3::z).max().orElseThrow())
                .isCloseTo(180, within(0.01));
        assertThat(vertices(PERSON).stream().mapToDouble(Vec3::x).max().orElseThrow())
                .as("its toes point forward")
                .isCloseTo(20, within(0.01));
        assertThat(PERSON.scale(50)).isEqualTo(1);
    }

    @Test
    void withoutAScaleItIsAsTallAsItsCapsule() {
        PawnRig rig = load(Puppet.person().bytes(), "");

        assertThat(bone(rig, BIND, "Head").origin().z() * rig.scale(45)).isCloseTo(80, within(0.01));
    }

    @Test
    void upAndFacingTurnItWithoutMirroringIt() {
        Puppet zUp = Puppet.person();
        // A quarter turn about X takes +Y to +Z, and +Z to -Y.
        zUp.at("/nodes/16")
                .putArray("rotation")
                .add(Math.sqrt(0.5))
                .add(0)
                .add(0)
                .add(Math.sqrt(0.5));

        assertNear(
                bone(load(zUp.bytes(), "scale: 100, up: Z"), BIND, "LeftHand").origin(), new Vec3(0, -75, 145));
        assertNear(
                bone(load(Puppet.person().bytes(), "scale: 100, facing: +x"), BIND, "LeftHand")
                        .origin(),
                new Vec3(75, 0, 145));
    }

    @Test
    void aHumanoidsLimbsPointAsTheMannequinsDoInEveryClipOnBothSides() {
        PawnRig mannequin = PawnRig.mannequin();
        for (SampledClip clip : mannequin.rig().clips()) {
            for (boolean mirrored : new boolean[] {false, true}) {
                List<Pose.Playing> clips =
                        new ArrayList<>(playing("Stand", 0, false).clips());
                clips.set(0, new Pose.Playing("Stand", 0, clip.overlay() ? 1 : 0, false));
                clips.add(new Pose.Playing(clip.name(), (float) (clip.duration() / 4), 1, false));
                Pose pose = new Pose(1, mirrored, clips, List.of());
                assertNear(
                        direction(PERSON, pose, "RightForeArm", "RightHand"),
                        direction(mannequin, pose, "Forearm_R", "Hand_R"));
                assertNear(
                        direction(PERSON, pose, "LeftUpLeg", "LeftLeg"),
                        direction(mannequin, pose, "Thigh_L", "Calf_L"));
            }
        }
    }

    @Test
    void aHumanoidCrouchesWithItsFeetOnTheFloor() {
        Pose crouch = playing("Crouch", 0, false);

        assertThat(bone(PERSON, crouch, "mixamorig:Hips").origin().z()).isBetween(50.0, 65.0);
        assertThat(bone(PERSON, crouch, "LeftFoot").origin().z()).isCloseTo(4, within(5.0));
    }

    @Test
    void aMappingNamesTheBonesThatCannotBeGuessed() {
        Puppet puppet = Puppet.person();
        puppet.at("/nodes/3").put("name", "Kopf");

        assertThat(load(puppet.bytes(), "").rig().controllers()).isEmpty();
        PawnRig mapped = load(puppet.bytes(), "humanoid: {Head: kopf}");
        assertThat(mapped.rig().controllers()).hasSize(2);
        assertThat(mapped.landmark(Landmark.HEAD)).hasValue(3);
        assertThat(mapped.landmark(Landmark.WEAPON)).isEmpty();
    }

    /** A quarter of the way from a key at 0 to one at 80 degrees. The flat spline mixes in 5/32 of the later quaternion. */
    @ParameterizedTest
    @CsvSource({"LINEAR, 20", "STEP, 0", "CUBICSPLINE, 11.9"})
    void anotherRigMovesByItsOwnAnimation(String interpolation, double degrees) {
        Puppet hound = Puppet.hound().swing("Trot", "foreleg.l", interpolation, 0, 80);
        PawnRig rig = load(hound.bytes(), "scale: 100, animations: {move: trot}");

        Vec3 down = new Vec3(0, 0, -1);
        assertNear(
                bone(rig, playing("WalkForward", 0.15, false), "foreleg.l").direction(down),
                new Vec3(-Angles.sin(degrees), 0, -Angles.cos(degrees)));
        assertNear(bone(rig, playing("Stand", 0, false), "foreleg.l").direction(down), down);
        assertThat(bone(rig, playing("Die", 9, false), "head").origin().z()).isLessThan(20);
    }

    @Test
    void anotherRigRunsOnlyInMovesThatTravelAndLiesDownWhenItDiesDowned() {
        Puppet hound = Puppet.hound().swing("Gallop", "foreleg.l", "LINEAR", 0, 80);
        PawnRig rig = load(hound.bytes(), "scale: 100");

        Vec3 down = new Vec3(0, 0, -1);
        assertThat(bone(rig, playing("Evade", 0.25, false), "foreleg.l")
                        .direction(down)
                        .x())
                .isLessThan(-0.1);
        assertNear(bone(rig, playing("Throw", 0.25, false), "foreleg.l").direction(down), down);
        assertThat(bone(rig, playing("FaceDown", 0, false), "head").origin().z())
                .isLessThan(20);
    }

    @Test
    void hitCapsulesFollowTheSkin() {
        Body calf = PERSON.rig().bodies(BIND, Vec3.ZERO, 0).stream()
                .filter(body -> body.bone().equals("LeftLeg"))
                .findFirst()
                .orElseThrow();

        // The corners of a square tube are a diagonal from its axis.
        assertThat(calf.radius()).isCloseTo(100 * Puppet.THICKNESS * Math.sqrt(2), within(1.0));
        assertThat(List.of(calf.from(), calf.to())).allSatisfy(end -> {
            assertThat(end.flat().distance(new Vec3(0, -10, 0))).isLessThan(3);
            assertThat(end.z()).isBetween(4.0, 75.0);
        });
        assertThat(calf.from().distance(calf.to())).isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource({
        "hand.l, hand.r",
        "Thigh_L, Thigh_R",
        "L_Arm2, R_Arm2",
        "Bip01 L Calf, Bip01 R Calf",
        "rig:LeftUpLeg, rig:RightUpLeg",
        "b_LeftLeg01_015, b_RightLeg01_019",
        "DEF-shin.L.001, DEF-shin.R.001"
    })
    void sidesAreFoundInNames(String left, String right) {
        assertThat(BoneNames.pairs(List.of("leg", left, "reg", "Bright", "Bleft", "ear.l", right)))
                .isEqualTo(Map.of(left, right, right, left));
    }

    @Test
    void aGivenMirrorPairReplacesTheSuggestedOnes() {
        PawnRig rig = load(Puppet.hound().bytes(), "mirror: {foreleg.l: tail}");
        Skeleton skeleton = rig.rig().skeleton();

        assertThat(skeleton.names())
                .containsExactly("hips", "tail", "chest", "head", "foreleg.l", "foreleg.r", "hindleg.r", "hindleg.l");
        assertThat(rig.rig().mirrorTable().entries())
                .extracting(it -> it.source())
                .containsExactly(0, 4, 2, 3, 1, 5, 7, 6);
    }

    @Test
    void aFilesOwnHardWeightsAreKeptAndTrianglesThatSpanTwoPiecesAreReported() {
        Puppet puppet = Puppet.hound();
        ObjectNode attributes = puppet.at(ATTRIBUTES);
        attributes.set("_HARD_JOINTS_0", attributes.get("JOINTS_0"));
        attributes.set("_HARD_WEIGHTS_0", attributes.get("WEIGHTS_0"));
        PawnRig rig = load(puppet.bytes(), "breakable: head");

        assertThat(rig.stretches()).extracting(PawnRig.Stretch::bone).containsExactly("head");
        assertThat(Rigged.growth(rig, 0, "head", new Vec3(100, 0, 0), true)).isGreaterThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({"'', the body stays whole: the rig has no gore mesh", "head, the body explodes"})
    void onlyARigWithABreakableJointExplodes(String breakable, String reason) {
        String yaml = "{ticks: 8, pawns: [{name: rook, rig: {file: own.gltf, breakable: [" + breakable + "]},"
                + " orders: [{tick: 5, damage: 5000, type: grenade}]}]}";
        Played played = new Played(
                Rigged.scenario(yaml, Map.of("own.gltf", Puppet.hound().bytes())));

        assertThat(played.only(RecordType.DECISION, "name=Gore").path("reason").asString())
                .isEqualTo(reason);
    }

    @Test
    void weightsMayBeNormalisedBytesInASecondSet() {
        Puppet puppet = Puppet.hound();
        ObjectNode attributes = puppet.at(ATTRIBUTES);
        int count = puppet.at("/accessors/" + attributes.get("POSITION"))
                .get("count")
                .asInt();
        List<Double> quarter = Collections.nCopies(count, List.of(0.0, 0.0, 0.0, 85.0)).stream()
                .flatMap(List::stream)
                .toList();
        int weights = puppet.accessor("VEC4", 4, 5121, quarter);
        puppet.at("/accessors/" + weights).put("normalized", true);
        attributes.put("WEIGHTS_1", weights);
        attributes.put("JOINTS_1", puppet.accessor("VEC4", 4, 5121, Collections.nCopies(4 * count, 3.0)));
        Lod lod = load(puppet.bytes(), "").mesh().lods().get(0);

        // A third, on top of weights that add up to 1, is a quarter of the whole. Vertex 0 is far from the head.
        int slot = IntStream.range(0, 4)
                .filter(it -> lod.softBones[it] == 3)
                .findFirst()
                .orElseThrow();
        assertThat(lod.softWeights[slot]).isCloseTo(64, within(3));
    }

    @Test
    void aMeshThatHangsFromAJointGoesWithItAndADenseOneGetsAFarLod() {
        Puppet puppet = Puppet.hound();
        for (int copy = 0; copy < 20; copy++) {
            puppet.at("/nodes/3")
                    .withArray("children")
                    .add(puppet.json.get("nodes").size());
            puppet.json
                    .withArray("nodes")
                    .addObject()
                    .put("mesh", 0)
                    .putArray("translation")
                    .add(copy)
                    .add(0)
                    .add(0);
        }
        PawnRig rig = load(puppet.bytes(), "scale: 100");
        List<Lod> lods = rig.mesh().lods();
        int own = load(Puppet.hound().bytes(), "").mesh().lods().get(0).corners.length;

        assertThat(lods.get(0).corners).hasSize(21 * own);
        assertThat(IntStream.of(lods.get(0).corners)
                        .filter(it -> lods.get(0).hardBones[it] == 3)
                        .count())
                .isGreaterThan(20L * own);
        assertThat(lods.get(1).corners.length).isBetween(own / 2, 5 * own);
        assertThat(Rigged.growth(rig, 1, "head", new Vec3(100, 0, 0), true)).isLessThan(0.01);
    }

    @Test
    void pawnsShareARigThatTheirClassOrTheyThemselvesName() {
        List<PawnRig> rigs = Rigged.scenario(
                        """
                        ticks: 1
                        classes: {dog: {rig: own.gltf}}
                        pawns: [{name: a, class: dog}, {name: b, rig: own.gltf}, {name: c, rig: {file: own.gltf, scale: 50}}]
                        """, Map.of("own.gltf", Puppet.hound().bytes()))
                .pawns()
                .stream()
                .map(PawnSpec::rig)
                .toList();

        assertThat(rigs.get(0)).isSameAs(rigs.get(1));
        assertThat(rigs.get(2).assets().keySet())
                .doesNotContainAnyElementsOf(rigs.get(0).assets().keySet());
    }

    private static List<Vec3> vertices(PawnRig rig) {
        return Rigged.skin(rig, 0, rig.rig().bones(BIND), List.of());
    }

    private static Vec3 direction(PawnRig rig, Pose pose, String from, String to) {
        return bone(rig, pose, to)
                .origin()
                .minus(bone(rig, pose, from).origin())
                .unit();
    }

    private static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.distance(expected)).as("%s is %s", actual, expected).isLessThan(0.01);
    }
}
