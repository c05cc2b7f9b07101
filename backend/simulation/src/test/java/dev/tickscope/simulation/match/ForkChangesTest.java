package dev.tickscope.simulation.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.TreeWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ForkChangesTest {
    private static final String WALKER = """
            ticks: 120
            level:
              boxes:
                - {name: floor, min: [-2000, -2000, -20], max: [2000, 2000, 0]}
                - {min: [-900, 0, 0], max: [-800, 100, 100]}
                - {name: far, min: [1800, 0, 0], max: [1900, 100, 100]}
              props: [{name: crate, min: [0, 500, 0], max: [50, 550, 50]}]
              items: [{name: ammo, at: [0, -500, 0]}]
            clients: {client1: {latencyMs: 50}}
            pawns: [{name: rook, client: client1, inputs: [{tick: 0, move: [1, 0]}, {tick: 100, move: [0, 0]}]}]
            """;

    private final Recorded walker = new Recorded(Recorded.scenario(WALKER));

    @Test
    void switchingTheMistakeOffEndsTheCorrections() {
        var parent = new Recorded(Recorded.example("mistake-roadie-run-unreplicated"));
        List<Long> before = corrections(parent);
        long tick = before.get(1);
        Recorded fork = parent.fork("{'tick': " + tick + ", 'set': {'roadieRun.unreplicated': false}}");
        // Moves that were made before the fork are still answered after it.
        long settled = tick + 30;

        assertThat(fork.differenceFrom(parent).orElseThrow().tick()).isEqualTo(tick);
        assertThat(before).anyMatch(at -> at > settled);
        assertThat(corrections(fork)).startsWith(before.get(0)).noneMatch(at -> at > settled);
    }

    private static List<Long> corrections(Recorded run) {
        return run.find(RecordType.EVENT, "name=correction").stream()
                .map(Records::tick)
                .toList();
    }

    @Test
    void linkConditionsApplyToThePacketsThatAreSentFromThenOn() {
        Recorded fork = walker.fork("{'tick': 50, 'set': {'clients.client1.loss': 1}}");

        assertThat(fork.differenceFrom(walker).orElseThrow().tick()).isEqualTo(50);
        assertThat(fork.find(RecordType.MOVE, "outcome=lost"))
                .hasSize(70)
                .first()
                .extracting(Records::tick)
                .isEqualTo(50L);
        // 50 ms is three ticks, so this one was in flight.
        assertThat(fork.find(RecordType.MOVE, "seq=49", "arrivedTick=52")).hasSize(1);
    }

    @Test
    void inputsReplaceThoseFromThenOnAndWhatWasHeldStaysHeld() {
        Recorded fork = walker.fork("{'tick': 50, 'inputs': {'rook': [{'tick': 60, 'look': 90}]}}");

        assertThat(fork.differenceFrom(walker).orElseThrow().tick()).isEqualTo(60);
        assertThat(walker.state("rook", 119).path("velocity").path(0).asDouble())
                .isZero();
        assertThat(fork.state("rook", 119).path("velocity").path(1).asDouble()).isGreaterThan(100);
    }

    @Test
    void inputsTakeAPawnFromItsBotAndItStillRespawns() {
        var parent = new Recorded(Recorded.scenario("""
                ticks: 60
                level: {boxes: [{min: [-2000, -2000, -20], max: [2000, 2000, 0]}]}
                tuning: {respawn.delay: 0.2}
                pawns: [{name: rook, bot: true, orders: [{tick: 20, damage: 5000}]}]
                """));
        Recorded fork = parent.fork("{'tick': 10, 'inputs': {'rook': [{'tick': 10, 'look': 45}]}}");

        assertThat(fork.differenceFrom(parent).orElseThrow().tick()).isEqualTo(10);
        assertThat(fork.state("rook", 21).at("/fields/health").asDouble()).isLessThanOrEqualTo(0);
        assertThat(fork.state("rook", 59).at("/fields/health").asDouble()).isEqualTo(600);
    }

    @Test
    void ticksLengthenARunAndAForkKeepsItsParentsLaterChanges() {
        Recorded parent = walker.fork("{'tick': 120, 'set': {'ticks': 150, 'clients.client1.loss': 1}}");

        assertThat(parent.find(RecordType.MOVE, "outcome=lost")).hasSize(30);
        assertThat(parent.fork("{'tick': 20}").differenceFrom(parent)).isEmpty();
        assertThat(parent.fork("{'tick': 20, 'set': {'clients.client1.loss': 0}}")
                        .find(RecordType.MOVE, "outcome=lost"))
                .isEmpty();
    }

    @Test
    void theLevelChangesByNameInTheRecordsAndForTheProbe() {
        Recorded fork = walker.fork("""
                {'tick': 30, 'level': {'remove': ['box 1', 'ammo'],
                 'boxes': [{'name': 'wall', 'min': [300, -200, 0], 'max': [320, 200, 200]}],
                 'props': [{'name': 'crate', 'min': [0, 700, 0], 'max': [50, 750, 50]}]}}""");

        assertThat(fork.differenceFrom(walker).orElseThrow().tick()).isEqualTo(30);
        assertThat(shapes(fork)).containsExactly("floor 0..", "box 1 0..29", "far 0..29", "far 30..", "wall 30..");
        assertThat(fork.state("rook", 119).path("position").path(0).asDouble()).isBetween(300 - 34 - 1.0, 300 - 34.0);
        assertThat(fork.state("crate", 29).path("position").path(1).asDouble()).isEqualTo(525);
        assertThat(fork.state("crate", 30).path("position").path(1).asDouble()).isEqualTo(725);
        assertThat(fork.find(RecordType.STATE, "entity=ammo", "removed=true", "tick=30"))
                .hasSize(2);
        assertThat(firstHit(fork, 29)).isEqualTo("far");
        assertThat(firstHit(fork, 30)).isEqualTo("wall");
    }

    private static List<String> shapes(Recorded run) {
        return run.find(RecordType.SHAPE, "layer=level").stream()
                .map(shape -> shape.path("name").asString() + " " + shape.path("tick") + ".."
                        + shape.path("endTick").asString(""))
                .toList();
    }

    private static String firstHit(Recorded run, int tick) {
        List<ObjectNode> answers = new ArrayList<>();
        JsonNode line = RecordJson.MAPPER.readTree("{\"shape\":\"line\",\"start\":[0,50,50],\"end\":[2000,50,50]}");
        run.simulation.ask(line, tick, List.of(), new TreeWriter(answers::add));
        return answers.get(0).path("hits").path(0).path("component").asString();
    }

    @Test
    void aPawnWhoseCoverVanishesStandsUpAndOtherCoverStaysInUse() {
        var parent = new Recorded(Recorded.scenario("""
                ticks: 120
                level:
                  boxes:
                    - {name: floor, min: [-2000, -2000, -20], max: [2000, 2000, 0]}
                    - {name: north, min: [200, -200, 0], max: [260, 200, 96]}
                    - {name: south, min: [-260, -200, 0], max: [-200, 200, 96]}
                  cover:
                    - {name: north, type: mid, from: [200, -200, 0], to: [200, 200, 0], facing: 0}
                    - {name: south, type: mid, from: [-200, -200, 0], to: [-200, 200, 0], facing: 180}
                clients: {client1: {latencyMs: 100}}
                pawns:
                  - {name: rook, client: client1, feet: [60, 0, 0], inputs: &in [{tick: 5, press: action, release: action}]}
                  - {name: wren, feet: [-60, 0, 0], yaw: 180, inputs: *in}
                """));
        Recorded fork = parent.fork("{'tick': 60, 'level': {'remove': 'north'}}");

        assertThat(parent.state("rook", 119).at("/fields/coverType").asString()).isEqualTo("mid");
        assertThat(fork.find(RecordType.STATE, "entity=rook", "tick=119", "fields.coverType=none"))
                .hasSize(2);
        assertThat(fork.state("wren", 119)).isEqualTo(parent.state("wren", 119));
        assertThat(fork.state("wren", 119).at("/fields/coverSlot").asString()).startsWith("south");
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-look", "push-object", "mantle-shoves-prop", "pickup", "cover-slip"})
    void aRunSurvivesTheLossOfAllButItsFloor(String name) {
        var parent = new Recorded(Recorded.example(name));
        Set<String> names = new TreeSet<>();
        parent.find(RecordType.SHAPE, "layer=level")
                .forEach(shape -> names.add(shape.path("name").asString()));
        parent.find(RecordType.STATE, "shape=box", "tick=0")
                .forEach(state -> names.add(state.path("entity").asString()));
        names.remove("floor");
        for (int tick : new Random(1)
                .ints(3, 1, Math.min(120, parent.simulation.ticks()))
                .toArray()) {
            Recorded fork = parent.fork(
                    "{'tick': " + tick + ", 'level': {'remove': " + RecordJson.MAPPER.writeValueAsString(names) + "}}");

            assertThat(fork.differenceFrom(parent).orElseThrow().tick()).isEqualTo(tick);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'tick': 120                                                | a run of 120 ticks has no tick 120
            'tick': 9, 'set': {'roadieRun.holdTim': 1}                 | roadieRun.holdTime
            'tick': 9, 'set': {'clients.client2.loss': 1}              | unknown client 'client2'
            'tick': 9, 'set': {'tickRate': 30}                         | tickRate cannot change at tick 9
            'tick': 9, 'set': {'pawns.rook.feet': [1, 2, 3]}           | pawns.rook.feet cannot change at tick 9
            'tick': 9, 'set': {'pawn.radius': 20}                      | pawns.rook.radius cannot change at tick 9
            'tick': 9, 'set': {'pawns.rook.inputs': [], 'pawns.rook.bot': true} | pawns.rook.bot cannot change at tick 9
            'tick': 9, 'inputs': {'rok': []}                           | unknown pawn 'rok'
            'tick': 9, 'inputs': {'rook': [{'tick': 8}]}               | its tick, 8, is before the fork's, 9
            'tick': 9, 'inputs': {'rook': [{'tick': 9, 'jump': 1}]}    | rook[0]: unknown key 'jump'
            'tick': 9, 'level': {'remove': ['flor']}                   | unknown part of the level 'flor'
            'tick': 9, 'level': {'boxs': []}                           | unknown key 'boxs'
            'tick': 9, 'sets': {}                                      | unknown key 'sets'
            'tick': 1.5                                                | must be a whole number
            'set': {}                                                  | a fork needs a 'tick'
            """)
    void aWrongForkSaysWhy(String changes, String message) {
        assertThatThrownBy(() -> Recorded.fork(walker.simulation, "{" + changes + "}"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void atTickZeroAnythingCanChange() {
        Recorded fork = walker.fork("{'tick': 0, 'set': {'pawns.rook.feet': [0, 200, 0]}}");

        assertThat(fork.state("rook", 0).path("position").path(1).asDouble()).isEqualTo(200);
    }
}
