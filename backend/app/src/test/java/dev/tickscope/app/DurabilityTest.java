package dev.tickscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.app.durability.Api;
import dev.tickscope.app.durability.Kills;
import dev.tickscope.app.durability.Soak;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The quick forms. docs/durability.md has the command for the long ones. */
class DurabilityTest {
    @Test
    void aKillInTheMiddleOfEverythingLosesNothing(@TempDir Path folder) throws Exception {
        assertThat(Kills.once(folder)).contains("acknowledged lines were there");
    }

    @Test
    void twentyViewersScrubFourLiveGamesWithNoGap() throws Exception {
        assertThat(Soak.run(new Api(GameService.shared().url()), Duration.ofSeconds(3)))
                .contains("8640 lines");
    }
}
