package dev.tickscope.simulation;

import static dev.tickscope.recording.RecordType.DECISION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.query.Expectation;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    @ParameterizedTest
    @MethodSource("dev.tickscope.simulation.play.Examples#names")
    void isShortDescribedAndMeetsItsExpectations(String name) {
        Played played = Examples.play(name);

        assertThat(played.scenario.name()).isEqualTo(name);
        assertThat(played.scenario.description()).isNotBlank();
        assertThat(played.scenario.ticks())
                .isLessThanOrEqualTo(30 * played.scenario.tuning().tickRate());
        assertThat(played.scenario.expectations()).isNotEmpty();
        for (Expectation expectation : played.scenario.expectations()) {
            assertThat((long) played.find(expectation.query()).size())
                    .as(() -> name + " line " + expectation.line() + ", with the decisions " + decisions(played))
                    .isBetween(expectation.atLeast(), expectation.atMost());
        }
    }

    private static Object decisions(Played played) {
        return played.find(DECISION, "peer=server").stream()
                .map(decision -> decision.path("tick") + " " + decision.path("name") + ": " + decision.path("reason"))
                .toList();
    }
}
