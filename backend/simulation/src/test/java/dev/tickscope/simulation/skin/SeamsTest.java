package dev.tickscope.simulation.skin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.animation.LocalTransform;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.scenario.Scenario;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SeamsTest {
    private static final PawnRig MANNEQUIN = PawnRig.mannequin();
    private static final List<Vec3> MOVES = List.of(new Vec3(100, 0, 0), new Vec3(0, -100, 0), new Vec3(0, 60, 80));
    private static final int CALF = MANNEQUIN.rig().skeleton().indexOf("Calf_R");

    static Stream<Named<PawnRig>> rigs() {
        return Stream.of(
                Named.of("the mannequin", MANNEQUIN),
                Named.of("a person", Rigged.load(Puppet.person().bytes(), "")),
                Named.of("a hound", Rigged.load(Puppet.hound().bytes(), "breakable: [tail, chest, head, foreleg.l]")));
    }

    @Test
    void theMannequinHasTwoLodsAndNineBreakableJoints() {
        assertThat(String.join(" ", MANNEQUIN.breakable()))
                .isEqualTo("Face Head Spine_03 Armor_Crotch Armor_Sho_R UpperArm_R Hand_R Calf_R Calf_L");
        assertThat(MANNEQUIN.vertexCounts()).hasSize(2);
        assertThat(MANNEQUIN.vertexCounts().get(1))
                .isLessThan(MANNEQUIN.vertexCounts().get(0) / 2);
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void aBrokenPieceThatMovesStretchesNoEdgeUnlessTheSwapIsOff(PawnRig rig) {
        assertThat(rig.breakable()).isNotEmpty();
        assertThat(rig.stretches()).isEmpty();
        for (String joint : rig.breakable()) {
            for (int lod = 0; lod < rig.vertexCounts().size(); lod++) {
                for (Vec3 move : MOVES) {
                    assertThat(Rigged.growth(rig, lod, joint, move, true))
                            .as(joint)
                            .isLessThan(0.01);
                    assertThat(Rigged.growth(rig, lod, joint, move, false))
                            .as(joint)
                            .isGreaterThan(0.01);
                }
            }
        }
    }

    /** Copies of a vertex stay together for as long as no broken joint lies between their pieces. */
    @ParameterizedTest
    @MethodSource("rigs")
    void unbrokenSeamsStayClosedInAnyPoseWhateverElseHasBroken(PawnRig rig) {
        Skeleton skeleton = rig.rig().skeleton();
        Random random = new Random(5);
        for (int round = 0; round < 20; round++) {
            int level = round % rig.vertexCounts().size();
            Lod lod = rig.mesh().lods().get(level);
            List<Integer> broken = rig.breakable().stream()
                    .filter(unused -> random.nextInt(3) == 0)
                    .map(skeleton::indexOf)
                    .toList();
            List<Vec3> skinned = Rigged.skin(rig, level, anyPose(skeleton, random), broken);
            Map<List<Object>, Vec3> firstCopies = new HashMap<>();
            for (int vertex = 0; vertex < lod.vertexCount; vertex++) {
                int piece = lod.hardBones[vertex];
                List<Integer> cuts = broken.stream()
                        .filter(it -> skeleton.isWithin(piece, it))
                        .toList();
                Vec3 first = firstCopies.merge(List.of(lod.position(vertex), cuts), skinned.get(vertex), (a, b) -> a);
                assertThat(skinned.get(vertex).distance(first)).isLessThan(1e-9);
            }
            assertThat(firstCopies).hasSizeLessThan(lod.vertexCount);
        }
    }

    @Test
    void aBreakGivesHardWeightsToItsOwnSeamAndLeavesEveryOtherBlended() {
        Lod lod = MANNEQUIN.mesh().lods().get(0);
        int[] swapped = MANNEQUIN.seams(0).swapped(List.of(CALF));
        BitSet seam = MANNEQUIN.seams(0).of(CALF);

        // A ring of eight at the knee: once for each piece, and again for each piece's cap.
        assertThat(seam.stream().mapToDouble(vertex -> lod.position(vertex).z()))
                .hasSize(32)
                .containsOnly(43.0);
        for (int slot = 0; slot < swapped.length; slot++) {
            assertThat(swapped[slot]).isEqualTo(seam.get(slot / 4) ? lod.hardBones[slot / 4] : lod.softBones[slot]);
        }
        BitSet otherKnee = MANNEQUIN.seams(0).of(MANNEQUIN.rig().skeleton().indexOf("Calf_L"));
        assertThat(otherKnee.stream()).hasSize(32).allMatch(vertex -> swapped[4 * vertex] != swapped[4 * vertex + 1]);
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void weightsAddUpAndFacesPointOutward(PawnRig rig) {
        for (Lod lod : rig.mesh().lods()) {
            assertThat(IntStream.range(0, lod.vertexCount)
                            .map(vertex -> IntStream.range(0, 4)
                                    .map(it -> lod.softWeights[4 * vertex + it])
                                    .sum()))
                    .containsOnly(255);
            // A closed surface encloses the same volume from any point, and it is positive if its faces point outward.
            assertThat(volume(lod, Vec3.ZERO))
                    .isPositive()
                    .isCloseTo(volume(lod, new Vec3(500, -300, 900)), within(1.0));
        }
    }

    @Test
    void aMeshWithNoSoftSetIsHardThroughout() {
        PawnRig rig = Rigged.load(Puppet.person().bytes(), "soft: false");
        Lod lod = rig.mesh().lods().get(0);

        assertThat(rig.hasSoftSet()).isFalse();
        assertThat(rig.seams(0).swapped(List.of()))
                .containsExactly(IntStream.range(0, 4 * lod.vertexCount)
                        .map(slot -> lod.hardBones[slot / 4])
                        .toArray());
    }

    @Test
    void aSavedCorrectionChangesTheSwapAndWhatStillStretchesIsReported() {
        int onSeam = MANNEQUIN.seams(0).of(CALF).nextSetBit(0);
        int onAnkle = MANNEQUIN.seams(0).of(CALF + 1).nextSetBit(0);
        Scenario scenario = withSeams("{seams: [{bone: calf_r, add: [%d], remove: [%d]}]}".formatted(onAnkle, onSeam));
        PawnRig rig = scenario.pawns().get(0).rig();

        assertThat(rig.stretches()).containsExactly(new PawnRig.Stretch("Calf_R", 0, List.of(onSeam)));
        assertThat(Rigged.growth(rig, 0, "Calf_R", MOVES.get(0), true)).isGreaterThan(1);
        assertThat(Rigged.growth(rig, 1, "Calf_R", MOVES.get(0), true)).isLessThan(0.01);
        assertThat(rig.seams(0).swapped(List.of(CALF))[4 * onAnkle + 1]).isEqualTo(CALF);
        assertThat(MANNEQUIN.seams(0).swapped(List.of(CALF))[4 * onAnkle + 1]).isEqualTo(CALF + 1);
        assertThat(new Played(scenario).find(RecordType.EVENT, "name=seamStretches"))
                .singleElement()
                .extracting(event -> event.at("/fields/joint").asString() + " "
                        + event.at("/fields/vertices/0").asInt())
                .isEqualTo("Calf_R " + onSeam);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{vertices: [8, 4]}                     | these corrections are for another mesh",
                "{seams: [{bone: Tail}]}                | it has Root, Pelvis,",
                "{seams: [{bone: Head, lod: 2}]}        | seams[0].lod: expected a whole number from 0 to 1",
                "{seams: [{bone: Head, add: [999999]}]} | seams[0].add[0]: expected a whole number"
            })
    void aFaultyCorrectionNamesItsFile(String seams, String problem) {
        assertThatThrownBy(() -> withSeams(seams))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("mannequin.seams.json", problem);
    }

    private static Scenario withSeams(String seams) {
        return Rigged.scenario(
                "{ticks: 1, pawns: [{name: rook}]}", Map.of("mannequin.seams.json", seams.getBytes(UTF_8)));
    }

    private static List<Transform> anyPose(Skeleton skeleton, Random random) {
        List<LocalTransform> pose = new ArrayList<>();
        for (LocalTransform bind : skeleton.bindPose()) {
            pose.add(LocalTransform.of(Transform.yaw(360 * random.nextDouble()).then(bind.matrix())));
        }
        return skeleton.toRigSpace(pose);
    }

    private static double volume(Lod lod, Vec3 from) {
        double volume = 0;
        for (int corner = 0; corner < lod.corners.length; corner += 3) {
            Vec3 a = lod.position(lod.corners[corner]).minus(from);
            Vec3 b = lod.position(lod.corners[corner + 1]).minus(from);
            volume += a.cross(b).dot(lod.position(lod.corners[corner + 2]).minus(from)) / 6;
        }
        return volume;
    }
}
