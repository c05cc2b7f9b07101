package dev.tickscope.simulation.scenario;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.RoadieRun;
import dev.tickscope.simulation.net.link.LinkConditions;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.StateHash;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScenarioReaderTest {
    private static final String CLEAN = """
            ticks: 40
            level:
              boxes:
                - {min: [-900, -900, -20], max: [900, 900, 0]}
            clients:
              client1: {latencyMs: 50}
            pawns:
              - name: rook
                client: client1
                inputs:
                  - {tick: 0, move: [1, 0]}
                  - {tick: 10, doubleTap: left}
            """;

    private static long hash(byte[] text) {
        Scenario scenario = ScenarioReader.read(text, List.of(), Examples::file);
        return StateHash.of(new Match(scenario, MatchObserver.NONE), scenario.ticks(), match -> {});
    }

    static Stream<byte[]> theSameScenarioAsPeopleSaveIt() {
        String json = """
                {
                \t"ticks": 40.0,
                \t"level": {"boxes": [{"min": [-9e2, -900, -20], "max": [900, 900, 0]}]},
                \t"clients": {"client1": {"latencyMs": "50"}},
                \t"pawns": [{
                \t\t"name": "rook", "client": "client1", "team": null,
                \t\t"inputs": [{"tick": 10, "doubleTap": "left"}, {"tick": 0, "move": [1, 0]}]
                \t}]
                }
                """;
        return Stream.of(
                json.getBytes(UTF_8),
                CLEAN.getBytes(UTF_16),
                ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8),
                ("# A title\n\n---\n" + CLEAN + "\n---\n").getBytes(UTF_8),
                CLEAN.toUpperCase(Locale.ROOT).getBytes(UTF_8),
                CLEAN.replace("{latencyMs: 50}", "{<<: {latencyMs: 10, loss: 0}, latencyMs: 50}")
                        .getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource
    void theSameScenarioAsPeopleSaveIt(byte[] text) {
        assertThat(hash(text)).isEqualTo(hash(CLEAN.getBytes(UTF_8)));
    }

    @Test
    void defaultsFollowFromWhatIsThere() {
        Scenario alone = Played.read("ticks: 1");

        assertThat(List.of(alone.name(), alone.seed(), alone.tuning().tickRate(), alone.server()))
                .containsExactly("untitled", 0L, 60, "listen");
        assertThat(Played.read(CLEAN).server()).isEqualTo("dedicated");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "ticks: 40 | tiks: 40 | line 1: unknown key 'tiks'; did you mean 'ticks'?",
                "latencyMs | latency | line 6: clients.client1: unknown key 'latency'; did you mean 'latencyMs'?",
                "doubleTap: left | press: acton | line 12: pawns[0].inputs[1].press: unknown button 'acton'; did you mean 'action'?",
                "client: client1 | client: client2 | line 9: pawns[0].client: unknown client 'client2'",
                "ticks: 40 | ticks: 1.5 | line 1: ticks: expected a whole number from 1 to 5000000, but found '1.5'",
                "ticks: 40 | ticks: 1e999999999 | line 1: ticks: expected a whole number",
                "ticks: 40 | name: x | line 1: 'ticks' is missing",
                "latencyMs: 50 | loss: 5 | line 6: clients.client1.loss: expected a number from 0 to 1, but found '5'",
                "latencyMs: 50 | loss: '0,05' | with a decimal point and no comma",
                "latencyMs: 50 | latencyMs: .nan | expected a number",
                "latencyMs: 50 | loss: 0, Loss: 1 | line 6: clients.client1: 'loss' is given twice",
                "[1, 0] | [1, 0, 0] | line 11: pawns[0].inputs[0].move: expected [forward, right], but found a list of 3",
                "[900, 900, 0] | [900, 900, -30] | line 4: level.boxes[0].max: must be above min on z",
                "[1, 0]} | [1, 0} | line 11: not valid YAML or JSON",
                "ticks: 40 | ticks:\u00A040 | line 1 has a no-break space after a colon",
                "clients: | // who: plays: here | the line is '// who: plays: here'",
                "name: rook | name: world | 'world' is the name that hits give the level",
                "client: client1 | radius: 100 | a capsule's radius (100) must be from 1 up to its halfHeight (78)",
                "client1: { | server: { | a client cannot be named 'server'",
                "boxes: | meshes: [{file: lost.obj}]\\n  boxes: | line 3: level.meshes[0].file: there is no file 'lost.obj'",
                "ticks: 40 | ticks: 40\\ntuning: {roadieRun.holdTim: 1} | did you mean 'roadieRun.holdTime'?",
                "ticks: 40 | ticks: 40\\nexpect: [{entity: rok, count: 0}] | line 2: expect[0].entity: unknown entity 'rok'",
                "ticks: 40 | ticks: 40\\nexpect: [{where: [name]}] | line 2: expect[0].where[0]: "
            })
    void aMistakeGivesItsPlaceAndCause(String right, String wrong, String message) {
        assertThatThrownBy(() -> Played.read(CLEAN.replace(right, wrong.replace("\\n", "\n"))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void nestingAndAliasesAreBounded() {
        StringBuilder laughs = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n");
        for (int level = 1; level < 12; level++) {
            laughs.append("a%d: &a%d [%s]\n".formatted(level, level, ("*a" + (level - 1) + ", ").repeat(10)));
        }

        assertThatThrownBy(() -> Played.read(laughs.toString())).hasMessageContaining("limit of 2000000 values");
        assertThatThrownBy(() -> Played.read("[".repeat(100_000))).hasMessageContaining("deeper than the limit of 32");
    }

    @Test
    void overridesTakeScenarioPathsAndTuningKeys() {
        Scenario scenario = Played.read(
                CLEAN + "tuning: {roadieRun: {holdTime: 2}}",
                "ticks=7",
                "clients.client1.preset=bad",
                "clients.client1.down.loss=0.5",
                "pawns.rook.feet=[1, 2, 3]",
                "pawns.0.yaw=90",
                "roadieRun.holdTime=0.25",
                "clients.client1.tuning.roadieRun.holdTime=1");

        LinkConditions up = scenario.clients().get(0).up();
        assertThat(scenario.ticks()).isEqualTo(7);
        assertThat(List.of(
                        up.latencyMs(),
                        up.jitterMs(),
                        up.loss(),
                        scenario.clients().get(0).down().loss()))
                .containsExactly(50.0, 100.0, 0.05, 0.5);
        assertThat(scenario.pawns().get(0).feet()).isEqualTo(new Vec3(1, 2, 3));
        assertThat(scenario.pawns().get(0).yaw()).isEqualTo(90);
        assertThat(scenario.tuning().get(RoadieRun.HOLD_TIME)).isEqualTo(0.25);
        assertThat(scenario.clients().get(0).tuning().get(RoadieRun.HOLD_TIME)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "ticks | a change is written KEY=VALUE",
                "tiks=3 | unknown key 'tiks'",
                "clients.clinet1.loss=0 | unknown client 'clinet1'; did you mean 'client1'?",
                "pawns.rok.yaw=0 | did you mean 'rook'?",
                "ticks.more=1 | 'ticks' is one value",
                "roadieRun.holdTime=soon | expected a number",
                "roadyRun.holdTime=1 | did you mean 'roadieRun.holdTime'?"
            })
    void aWrongOverrideIsQuoted(String override, String message) {
        assertThatThrownBy(() -> Played.read(CLEAN, override))
                .hasMessageStartingWith("set " + override + ": ")
                .hasMessageContaining(message);
    }
}
