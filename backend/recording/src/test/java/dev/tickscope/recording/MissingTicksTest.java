package dev.tickscope.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MissingTicksTest {
    @Test
    void stretchesThatMeetAreOne() {
        List<MissingTicks> some = List.of(new MissingTicks(240, 359), new MissingTicks(361, Long.MAX_VALUE));
        List<MissingTicks> more =
                List.of(new MissingTicks(-5, 239), new MissingTicks(0, 9), new MissingTicks(400, 500));

        assertThat(MissingTicks.describe(MissingTicks.joined(some, more)))
                .isEqualTo("-5 to 359, 361 to " + Long.MAX_VALUE);
    }

    @Test
    void aGamesOwnUseOfTheKeyIsNoDamage() {
        assertThat(MissingTicks.in(RecordJson.MAPPER.readTree("{\"missingTicks\":[7,{\"firstTick\":\"x\"}]}")))
                .isEmpty();
    }
}
