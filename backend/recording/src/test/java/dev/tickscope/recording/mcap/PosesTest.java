package dev.tickscope.recording.mcap;

import static dev.tickscope.recording.RecordJson.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;

class PosesTest {
    @Test
    void aFlatGamesPositionLiesInThePlaneOfXAndY() {
        var poses = new Poses(MAPPER.readTree("{\"units\":\"in\",\"handed\":\"right\"}"));

        var message = Objects.requireNonNull(poses.of(MAPPER.readTree("{\"position\":[1,-2]}"), 0));

        assertThat(message.at("/pose/position")).hasToString("{\"x\":0.0254,\"y\":-0.0508,\"z\":0.0}");
    }
}
