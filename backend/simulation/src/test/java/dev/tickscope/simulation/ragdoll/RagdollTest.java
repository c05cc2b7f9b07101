package dev.tickscope.simulation.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.simulation.collision.CheckFlags;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RagdollTest {
    /** Well before a piece would be put to sleep by force. */
    private static final int SOON = 6 * 60;

    private static Drop drop(Script script, String... overrides) {
        return new Drop(Played.read(script.yaml(), overrides));
    }

    private static Drop onAFloor(String... overrides) {
        return drop(Script.onAFloor(1).rook(), overrides);
    }

    @Test
    void itsCentreOfMassFliesOnAParabolaWhateverItsLimbsDo() {
        Drop drop = drop(Script.withNoFloor(1).rook()).thrown("Head", new Vec3(200, 0, 300));
        Vec3 start = drop.ragdoll.middle();
        for (int tick = 0; tick < 60; tick++) {
            drop.tick();
        }
        // A first-order step of 1/300 s falls 1.25 further in a second.
        assertThat(drop.ragdoll.middle().distance(start.plus(new Vec3(200, 0, 300 - 750.0 / 2))))
                .isLessThan(1.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 240})
    void itFallsInOnePieceAndComesToRestOnTheFloor(int tickRate) {
        Drop drop = onAFloor("tickRate=" + tickRate)
                .thrown("Spine_03", new Vec3(-150, 40, 0))
                .toRest(each -> assertThat(each.widestGap()).isLessThan(10));

        assertThat(drop.ticks).isLessThan(4 * tickRate);
        assertThat(drop.widestGap()).isLessThan(1);
        assertThat(drop.ragdoll.middle().z()).isBetween(5.0, 25.0);
        assertThat(drop.limbMiddles()).allMatch(middle -> middle.z() > 4);
    }

    @Test
    void mostTicksNeedNoCheckAndASleepingBodyMakesNone() {
        Drop drop = onAFloor().thrown("Spine_03", new Vec3(-150, 0, 0)).toRest(each -> {});
        int checks = drop.checks;
        Vec3 middle = drop.ragdoll.middle();
        drop.tick();

        assertThat(checks).isBetween(drop.limbs().size(), 600);
        assertThat(drop.checks).isEqualTo(checks);
        assertThat(drop.ragdoll.middle()).isEqualTo(middle);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void aKneeBendsOnlyBackward(int yaw) {
        onAFloor().thrown("Pelvis", Vec3.ofYaw(yaw).times(200)).toRest(drop -> {
            Vec3 thigh = drop.joint("Calf_R").minus(drop.joint("Thigh_R")).unit();
            Vec3 shin = drop.joint("Foot_R").minus(drop.joint("Calf_R")).unit();
            // A bone's Z points to the pawn's right.
            Vec3 right = drop.ragdoll.placement(drop.bone("Thigh_R")).rotation().rotate(Vec3.UP);
            assertThat(Angles.atan2(thigh.cross(shin).dot(right), thigh.dot(shin)))
                    .isBetween(-12.0, 142.0);
        });
    }

    @Test
    void aCutLimbLeavesTheRestWhole() {
        Drop drop = onAFloor();
        double whole = drop.ragdoll.massWith(drop.bone("Pelvis"));
        drop.ragdoll.cut(drop.bone("UpperArm_R"));
        drop.thrown("UpperArm_R", new Vec3(0, 400, 200)).toRest(each -> {});

        assertThat(drop.ragdoll.massWith(drop.bone("Pelvis")) + drop.ragdoll.massWith(drop.bone("Hand_R")))
                .isCloseTo(whole, within(1e-9));
        assertThat(drop.joint("UpperArm_R").distance(drop.joint("Spine_03"))).isGreaterThan(200);
        assertThat(drop.joint("UpperArm_R").distance(drop.joint("Forearm_R"))).isCloseTo(26, within(1.0));
        assertThat(drop.joint("UpperArm_L").distance(drop.joint("Forearm_L"))).isCloseTo(26, within(1.0));
    }

    @Test
    void itStaysOnAGentleRampAndSlidesDownASteepOne() {
        Drop gentle = onARamp(20).toRest(each -> {});
        Drop steep = onARamp(55).toRest(each -> {});

        assertThat(gentle.ticks).isLessThan(SOON);
        assertThat(gentle.ragdoll.middle().length()).isLessThan(200);
        assertThat(steep.ragdoll.middle().z()).isBetween(-500.0, -440.0);
    }

    private static Drop onARamp(int pitch) {
        return drop(Script.withNoFloor(1)
                .box("min: [-2000, -900, -41], max: [2000, 900, -40], pitch: " + pitch)
                .box("min: [-5000, -5000, -520], max: [5000, 5000, -500]")
                .rook());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50, 100, 150, 200, 250, 300})
    void nothingTunnelsThroughThinWallsAtTopSpeed(int yaw) {
        Script cell = Script.onAFloor(1)
                .box("min: [40, -900, 0], max: [40.1, 900, 9000]")
                .box("min: [-120.1, -900, 0], max: [-120, 900, 9000]")
                .box("min: [-900, 80, 0], max: [900, 80.1, 9000]")
                .box("min: [-900, -80.1, 0], max: [900, -80, 9000]")
                .rook();
        Drop drop = drop(cell);
        List.of("Head", "Hand_R", "Calf_L").forEach(joint -> {
            drop.ragdoll.cut(drop.bone(joint));
            drop.thrown(joint, Vec3.ofYaw(yaw + joint.length() * 30).times(1500));
        });
        drop.thrown("Pelvis", Vec3.ofYaw(yaw).times(1500))
                .toRest(each -> assertThat(each.limbMiddles())
                        .allMatch(at -> at.x() > -120 && at.x() < 40 && Math.abs(at.y()) < 80 && at.z() > 0));
        assertThat(drop.ticks).isLessThan(SOON);
    }

    @ParameterizedTest
    @ValueSource(ints = {-100, -40, 0, 20, 50})
    void noLimbCrossesATriangleOfAMesh(int yaw) {
        Drop drop = drop(Script.withNoFloor(1)
                        .level("meshes: [{name: ruin, file: ruin.obj}]")
                        .pawn("name: rook, feet: [300, 150, 0]"))
                .thrown("Spine_01", Vec3.ofYaw(yaw).times(450).raised(100));
        drop.tick();
        List<Vec3> before = new ArrayList<>(drop.limbMiddles());
        drop.toRest(each -> {
            List<Vec3> now = each.limbMiddles();
            for (int limb = 0; limb < now.size(); limb++) {
                Vec3 from = before.set(limb, now.get(limb));
                assertThat(each.ruler.single("", Shape.LINE, from, now.get(limb), CheckFlags.LEVEL))
                        .isNull();
            }
        });
        assertThat(drop.ticks).isLessThan(SOON);
    }

    @Test
    void aBodyThatLeavesTheLevelIsPutToSleep() {
        assertThat(drop(Script.withNoFloor(1).rook(), "ragdoll.maxAwake=2").toRest(each -> {}).ticks)
                .isEqualTo(120);
    }
}
