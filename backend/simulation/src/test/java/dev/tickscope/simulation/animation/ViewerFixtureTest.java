package dev.tickscope.simulation.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Holds the viewer's fixture to what the simulation evaluates; the viewer's tests hold the viewer to it. The rig is
 * a small crooked one, so that it shares no convention with the mannequin and outlasts changes to its clips.
 */
class ViewerFixtureTest {
    private static final Path COMMITTED = Path.of("../../frontend/src/rig/fixtures/poses.json");
    private static final Path EVALUATED = Path.of("target/poses.json");
    private static final List<String> POSES = List.of(
            "{}",
            "{'clips':[{'name':'sway','time':0.7}]}",
            "{'clips':[{'name':'sway','time':9}],'mirrored':true}",
            "{'clips':[{'name':'sway','time':1.2,'weight':0.2},{'name':'hold','weight':0.5,'mirrored':true}]}",
            "{'clips':[{'name':'wave','time':0.1,'weight':0.6,'mirrored':true},{'name':'hold'}]}",
            "{'clips':[{'name':'hold'},{'name':'wave','weight':0.3}],'mirrored':true,"
                    + "'controllers':{'point':{'yaw':-15},'twist':{'weight':0.8,'yaw':70,'pitch':-25}}}");

    private final Dice dice = Dice.of(1, "fixture", "");
    private int rolls;

    @Test
    void theCommittedFixtureIsWhatTheSimulationEvaluates() throws IOException {
        Rig rig = crookedRig();
        ObjectNode fixture = RecordJson.MAPPER.createObjectNode();
        fixture.set("rig", RigJson.tree(rig));
        ArrayNode cases = fixture.putArray("cases");
        for (String text : POSES) {
            JsonNode pose = RecordJson.MAPPER.readTree(text.replace('\'', '"'));
            ArrayNode points = cases.addObject().set("pose", pose).putArray("points");
            for (Transform bone : rig.bones(PoseRecords.read(pose))) {
                // A point off all three axes shows a bone's turn as well as its place.
                Vec3 point = bone.point(new Vec3(10, 20, 30));
                points.addArray()
                        .add(rounded(point.x()))
                        .add(rounded(point.y()))
                        .add(rounded(point.z()));
            }
        }
        Files.writeString(EVALUATED, RecordJson.MAPPER.writeValueAsString(fixture) + "\n");

        assertThat(COMMITTED)
                .as("after a deliberate change, copy %s over it", EVALUATED)
                .hasSameTextualContentAs(EVALUATED);
    }

    private Rig crookedRig() {
        Skeleton skeleton = new Skeleton(List.of(
                new Skeleton.Bone("hips", Skeleton.NO_PARENT, anywhere()),
                new Skeleton.Bone("chest", 0, anywhere()),
                new Skeleton.Bone("left", 1, anywhere()),
                new Skeleton.Bone("tail", 0, anywhere()),
                new Skeleton.Bone("right", 1, anywhere())));
        MirrorTable table = new MirrorTable(
                Axis.Z,
                Axis.Y,
                List.of(
                        new MirrorTable.Entry(0, null),
                        new MirrorTable.Entry(1, Axis.X),
                        new MirrorTable.Entry(4, Axis.Z),
                        new MirrorTable.Entry(3, null),
                        new MirrorTable.Entry(2, Axis.X)));
        return new Rig(
                "crooked",
                skeleton,
                anywhere().matrix(),
                table,
                List.of(new Rig.Limb(2, Vec3.ZERO, new Vec3(10, 0, 0), 2, false)),
                List.of(new Rig.Controller("twist", List.of(1, 4)), new Rig.Controller("point", List.of(4))),
                List.of(
                        new SampledClip("sway", 2, false, List.of(track(0, 3), track(2, 4), track(4, 2))),
                        new SampledClip("hold", 1, false, List.of(track(1, 1), track(3, 1))),
                        new SampledClip("wave", 0.5, true, List.of(track(2, 2)))));
    }

    private SampledClip.Track track(int bone, int frames) {
        return new SampledClip.Track(
                bone, IntStream.range(0, frames).mapToObj(frame -> anywhere()).toList());
    }

    private LocalTransform anywhere() {
        Transform turn =
                Transform.roll(upTo(180)).then(Transform.pitch(upTo(90))).then(Transform.yaw(upTo(180)));
        return LocalTransform.of(turn.at(new Vec3(upTo(20), upTo(20), upTo(20))));
    }

    private double upTo(int limit) {
        return Math.rint(limit * (2 * dice.roll(rolls++) - 1));
    }

    private static double rounded(double value) {
        return Math.rint(value * 1000) / 1000;
    }
}
