package dev.tickscope.simulation.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.simulation.animation.Skeleton;
import dev.tickscope.simulation.math.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds the files that are made from the puppet hound to it. The viewer's tests hold the viewer to the fixture. */
class SkinFixturesTest {
    private static final List<List<String>> BREAKS =
            List.of(List.of(), List.of("foreleg.l"), List.of("head", "chest", "hindleg.r"));
    private static final String POSE = "{\"clips\": [{\"name\": \"WalkLeft\", \"time\": 0.05}]}";

    @Test
    void theExampleRigIsTheHound() throws IOException {
        assertCurrent(Path.of("../../recordings/hound.gltf"), Puppet.hound().json);
    }

    @Test
    void theViewersFixtureIsWhatTheSimulationSkins() throws IOException {
        PawnRig plain =
                Rigged.load(Puppet.hound().bytes(), "scale: 100, breakable: [head, chest, foreleg.l, hindleg.r]");
        Skeleton skeleton = plain.rig().skeleton();
        int onSeam = plain.seams(0).of(skeleton.indexOf("head")).nextSetBit(0);
        PawnRig rig = plain.corrected(List.of(new SeamCorrection("head", 0, List.of(0, 1), List.of(onSeam))));
        Map<String, byte[]> assets = rig.assets();
        ObjectNode asset =
                (ObjectNode) RecordJson.MAPPER.readTree(assets.get(rig.rig().name()));
        asset.withObject("clips").retain("WalkForward", "WalkLeft");

        ObjectNode fixture = RecordJson.MAPPER.createObjectNode().set("rig", asset);
        fixture.put("skin", assets.get(asset.at("/skin/asset").asString()));
        fixture.set("pose", RecordJson.MAPPER.readTree(POSE));
        fixture.set("stretches", RecordJson.MAPPER.valueToTree(rig.stretches()));
        for (List<String> names : BREAKS) {
            List<Integer> broken = names.stream().map(skeleton::indexOf).toList();
            ObjectNode own = fixture.withArray("cases").addObject().putPOJO("broken", broken);
            ArrayNode points = own.putArray("points");
            for (Vec3 point : Rigged.skin(rig, 0, rig.rig().bones(Rigged.playing("WalkLeft", 0.05, false)), broken)) {
                List.of(point.x(), point.y(), point.z())
                        .forEach(number -> points.add(Math.round(100 * number) / 100.0));
            }
        }
        assertCurrent(Path.of("../../frontend/src/rig/fixtures/skinning.json"), fixture);
    }

    private static void assertCurrent(Path committed, JsonNode made) throws IOException {
        String text = RecordJson.MAPPER.writeValueAsString(made) + "\n";
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(committed, text);
        }
        assertThat(RecordJson.MAPPER.readTree(committed))
                .as("run this test with -Drewrite=true")
                .isEqualTo(RecordJson.MAPPER.readTree(text));
    }
}
