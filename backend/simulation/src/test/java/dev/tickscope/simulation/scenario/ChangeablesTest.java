package dev.tickscope.simulation.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.simulator.AssetSource;
import dev.tickscope.recording.simulator.Changeable;
import dev.tickscope.recording.simulator.Changeable.ChangeableSetting;
import dev.tickscope.recording.simulator.Changeable.LevelPart;
import dev.tickscope.recording.simulator.Fork;
import dev.tickscope.simulation.play.Examples;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ChangeablesTest {
    private static final AssetSource YARD =
            Examples.only("yard.level", "boxes: [{name: floor, min: [-900, -900, -20], max: [900, 900, 0]}]");

    private final Revisions written = Revisions.read("""
            ticks: 120
            level: {include: yard.level, boxes: [{min: [500, 0, 0], max: [600, 100, 100]}]}
            tuning: {roadieRun: {unreplicated: true}}
            clients:
              near: {preset: bad, outages: [{from: 5, to: 9}], tuning: {roadieRun.holdTime: 0.75}}
              far: {latencyMs: 40, up: {latencyMs: 90}}
              plain:
            pawns: [{name: rook, client: near, inputs: [{tick: 0, move: [1, 0]}, {tick: 100, press: aim}]}]
            """.getBytes(UTF_8), List.of(), YARD);

    @Test
    void listsWhatIsInForceUnderTheKeysThatChangeIt() {
        Changeable found = written.changeable(50, YARD);

        assertThat(values(found))
                .containsEntry("roadieRun.unreplicated", true)
                .containsEntry("clients.near.latencyMs", 100.0)
                .containsEntry("clients.near.tuning.roadieRun.holdTime", 0.75)
                .containsEntry("clients.far.up.latencyMs", 90.0)
                .containsEntry("clients.far.down.latencyMs", 40.0)
                .containsEntry("clients.plain.loss", 0.0)
                .doesNotContainKey("clients.far.latencyMs");
        assertThat(found.pawns().get(0).inputs()).hasToString("[{\"tick\":\"100\",\"press\":\"aim\"}]");
        assertThat(found.parts()).extracting(LevelPart::name).containsExactly("floor", "box 1");
    }

    @Test
    void aForksChangesShowFromItsTickOn() {
        Revisions fork = fork(Map.of("tick", 50, "set", Map.of("clients.near.tuning.roadieRun.holdTime", 0.9)));

        assertThat(values(fork.changeable(49, YARD))).containsEntry("clients.near.tuning.roadieRun.holdTime", 0.75);
        assertThat(values(fork.changeable(50, YARD))).containsEntry("clients.near.tuning.roadieRun.holdTime", 0.9);
    }

    @Test
    void aForkTakesBackAllThatIsListed() {
        Changeable found = written.changeable(50, YARD);
        Revisions fork = fork(Map.of(
                "tick", 50,
                "set", values(found),
                "inputs", Map.of("rook", found.pawns().get(0).inputs()),
                "level",
                        Map.of(
                                "boxes",
                                found.parts().stream().map(LevelPart::keys).toList())));

        assertThat(fork.changeable(50, YARD)).isEqualTo(found);
    }

    private Revisions fork(Map<String, Object> changes) {
        return written.with(Fork.of("parent", "parent", RecordJson.MAPPER.valueToTree(changes)), YARD);
    }

    private static Map<String, Object> values(Changeable found) {
        return found.settings().stream().collect(Collectors.toMap(ChangeableSetting::key, ChangeableSetting::value));
    }
}
