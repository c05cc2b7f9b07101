package dev.tickscope.simulation.probe;

import static dev.tickscope.recording.RecordType.STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.memory.MemoryRecording;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RecordedWorldTest {
    private static final String ALONG_X = "'start': [-500, 0, 60], 'end': [1500, 0, 60]";

    private final Played played = Script.onAFloor(41)
            .box("name: wall, min: [1000, -100, 0], max: [1040, 100, 200], material: brick")
            .level(
                    "materials: {brick: {physical: stone}}, props: [{name: crate, min: [700, -50, 0], max: [800, 50, 100]}]")
            .rookOver("latencyMs: 100", "{tick: 0, move: [1, 0]}")
            .play();

    private JsonNode hits(int tick, String keys) {
        List<ObjectNode> states = new ArrayList<>(played.find(STATE, "entity=rook", "tick=" + tick));
        states.addAll(played.find(STATE, "entity=crate"));
        MemoryRecording answer = new MemoryRecording();
        JsonNode request = RecordJson.MAPPER.readTree("{" + keys.replace('\'', '"') + "}");
        new RecordedWorld(played.scenario).ask(request, tick, states, answer.writer());
        return answer.records().get(0).path("hits");
    }

    @Test
    void asksTheLevelAloneAtExactContact() {
        JsonNode hits = hits(40, "'shape': 'capsule', 'extent': [34, 34, 50], " + ALONG_X);

        assertThat(hits).hasSize(1);
        assertThat(hits.path(0).path("time").asDouble()).isCloseTo((1500 - 34) / 2000.0, within(1e-12));
    }

    @Test
    void actorsStandWhereThatPeerHadThem() {
        for (int peer = 0; peer < 2; peer++) {
            JsonNode hits = hits(
                    40,
                    "'flags': ['level', 'actors', 'material'], 'peer': '"
                            + played.scenario.peers().get(peer) + "', " + ALONG_X);

            assertThat(hits.valueStream()
                            .map(hit -> hit.path("actor").asString() + " "
                                    + hit.path("physicalMaterial").asString()))
                    .containsExactly("rook flesh", "crate default", "world stone");
            assertThat(hits.path(0).path("location").path(0).asDouble())
                    .isCloseTo(played.at(40, peer, 0).position.x() - 34, within(1e-3));
        }
    }

    @Test
    void aBulletHitsBonesAndPassesThroughTheEmptyPartOfTheCapsule() {
        String atChest = "'start': [-500, 0, 115], 'end': [500, 0, 115], 'flags': ['actors', 'complex']";
        String pastTheKnee = "'start': [-500, 31, 40], 'end': [500, 31, 40], 'flags': ['actors'";

        assertThat(hits(0, atChest).path(0).path("bone").asString()).startsWith("Spine");
        assertThat(hits(0, pastTheKnee + "]")).hasSize(1);
        assertThat(hits(0, pastTheKnee + ", 'complex']")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'shape': 'capsul', 'start': [0, 0, 0] | unknown shape 'capsul'; did you mean 'capsule'?",
                "'start': [0, 0], 'end': [1, 1, 1] | start must be three numbers",
                "'shape': 'extent', " + ALONG_X + " | extent must be three numbers",
                "'shape': 'capsule', 'extent': [34, 34, 10], " + ALONG_X + " | [radius, radius, halfHeight]",
                "'peer': 'client2', " + ALONG_X + " | unknown peer 'client2'",
                "'start': [1e999, 0, 0], 'end': [0, 0, 0] | start must be numbers from"
            })
    void aWrongRequestSaysWhy(String keys, String message) {
        assertThatThrownBy(() -> hits(0, keys))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }
}
