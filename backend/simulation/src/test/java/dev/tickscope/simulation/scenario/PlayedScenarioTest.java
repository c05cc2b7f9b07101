package dev.tickscope.simulation.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.recording.simulator.LiveScenario;
import dev.tickscope.recording.simulator.Seat;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.simulation.CoverShooter;
import dev.tickscope.simulation.net.link.LinkConditions;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.scenario.document.Value;
import dev.tickscope.simulation.world.PawnSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class PlayedScenarioTest {
    private static final Seat AS_IT_IS = new Seat(null, null, null, null);
    private static final String AGAINST_A_BOT = """
            ticks: 9
            level: {boxes: [{min: [-9000, -9000, -20], max: [9000, 9000, 0]}]}
            pawns:
              - {name: rook, team: blue, inputs: [{tick: 5, look: 9}]}
              - {name: vex, team: red, feet: [1500, 0, 0], yaw: 180, bot: true}
            expect: [{entity: rook}]
            """;
    private static final String ALONE = "{ticks: 9, pawns: [{name: rook}]}";

    @Test
    void theSavedScenarioGivesTheSameRecordsOverABadLink() {
        LiveScenario live = new CoverShooter()
                .play(
                        AGAINST_A_BOT.getBytes(UTF_8),
                        List.of("seed=5"),
                        Examples::file,
                        new Seat("rook", 70.0, 40.0, 0.3));
        List<ObjectNode> played = new ArrayList<>();
        Simulation.Run run = live.simulation().start(new TreeWriter(played::add));
        Random random = new Random(1);
        for (int tick = 0; tick < 400; tick++) {
            IntStream.range(0, random.nextInt(3)).forEach(n -> live.input(randomInput(random)));
            live.feed(tick);
            run.step();
        }

        Simulation saved = new CoverShooter().load(live.scenario(), List.of(), Examples::file);
        List<ObjectNode> again = new ArrayList<>();
        Simulation.Run rerun = saved.start(new TreeWriter(again::add));
        IntStream.range(0, saved.ticks()).forEach(tick -> rerun.step());

        assertThat(played)
                .anyMatch(record -> record.path("outcome").asString("").equals("lost"));
        assertThat(played).anyMatch(record -> record.path("name").asString("").equals("Evade"));
        assertThat(again).isEqualTo(played);
        assertThat(saved.header()).isEqualTo(live.simulation().header());
        assertThat(saved.expectations()).isEmpty();
    }

    private static JsonNode randomInput(Random random) {
        List<Button> buttons = List.of(Button.values());
        String button = buttons.get(random.nextInt(buttons.size())).name();
        return json(
                switch (random.nextInt(12)) {
                    case 0 -> "{'press': '" + button + "'}";
                    case 1, 2, 3 -> "{'release': '" + button + "'}";
                    case 4 -> "{'doubleTap': 'left'}";
                    case 5, 6 -> "{'move': [" + random.nextDouble(-1, 1) + ", " + random.nextDouble(-1, 1) + "]}";
                    default -> "{'look': [" + random.nextDouble(-400, 400) + ", " + random.nextDouble(-90, 90) + "]}";
                });
    }

    @Test
    void whatIsShorterThanATickLastsForOneAndKeepsItsOrder() {
        assertThat(saved(
                        "{'press': 'fire'}",
                        "{'look': 10}",
                        "{'look': 45}",
                        "{'release': 'fire'}",
                        "{'move': [1, 0]}",
                        "{'move': [0, 0]}",
                        "{'doubleTap': 'left'}",
                        "{'doubleTap': 'right'}"))
                .endsWith("""
                            inputs:
                              - {tick: 0, look: [45, 0], press: fire}
                              - {tick: 1, move: [1, 0], release: fire}
                              - {tick: 2, move: [0, 0], doubleTap: left}
                              - {tick: 3, doubleTap: right}
                        """);
    }

    @Test
    void lettingGoReleasesAllAndForgetsWhatWaits() {
        LiveScenario live = play(ALONE, AS_IT_IS);
        live.input(json("{'press': ['aim', 'fire'], 'move': [0, -1]}"));
        live.feed(0);
        live.input(json("{'press': 'melee'}"));
        live.letGo();
        live.feed(1);

        assertThat(new String(live.scenario(), UTF_8)).endsWith("- {tick: 1, move: [0, 0], release: [aim, fire]}\n");
    }

    @Test
    void everyViewThatACommandCanHoldReadsBackAsItWas() {
        for (int units = Short.MIN_VALUE; units <= Short.MAX_VALUE; units++) {
            Command turned = Command.idle(0).withView((short) units, (short) 1);
            String entry = ScriptWriter.entry(0, Command.idle(0), turned).orElseThrow();
            double yaw = Double.parseDouble(entry.substring(entry.indexOf('[') + 1, entry.lastIndexOf(',')));
            assertThat(Command.angleUnits(yaw)).isEqualTo((short) units);
        }
    }

    @Test
    void aPawnOfTheServerGetsAClientWhenALinkIsGiven() {
        String scenario = "{ticks: 9, Clients: {client1: {}}, Pawns: [{name: '1'}, {Name: '0', Inputs: [{tick: 3}]}]}";
        LiveScenario live = play(scenario, new Seat("0", 80.0, null, 0.1));
        Scenario saved = ScenarioReader.read(live.scenario(), List.of(), Examples::file);

        assertThat(saved.pawns().stream().map(PawnSpec::controller)).containsExactly("server", "client2");
        assertThat(saved.clients().get(1).down())
                .extracting(LinkConditions::latencyMs, LinkConditions::jitterMs, LinkConditions::loss)
                .containsExactly(80.0, 0.0, 0.1);
        assertThat(play(scenario, AS_IT_IS).player().get("peer").asString()).isEqualTo("server");
    }

    @Test
    void aBotThatIsTakenOverStillRespawns() {
        byte[] saved =
                play("{ticks: 9, pawns: [{name: rook, bot: true}]}", AS_IT_IS).scenario();

        assertThat(ScenarioReader.read(saved, List.of(), Examples::file).pawns().get(0))
                .extracting(PawnSpec::botUntilTick, PawnSpec::respawns)
                .containsExactly(0, true);
    }

    @Test
    void aGivenFigureHoldsBothWays() {
        LiveScenario live = play(
                "{ticks: 9, clients: {a.b: {up: {latencyMs: 500}, down: {preset: bad}}}, pawns: [{name: r, client: a.b}]}",
                new Seat(null, 20.0, null, null));
        var client = ScenarioReader.read(live.scenario(), List.of(), Examples::file)
                .clients()
                .get(0);

        assertThat(List.of(client.up().latencyMs(), client.down().latencyMs())).containsOnly(20.0);
    }

    @Test
    void whatIsWrongIsNamed() {
        assertThatThrownBy(() -> play("ticks: 9", AS_IT_IS)).hasMessage("the scenario has no pawn to play");
        assertThatThrownBy(() -> play(ALONE, new Seat("rok", null, null, null)))
                .hasMessageContaining("did you mean 'rook'");
        assertThatThrownBy(() -> play(ALONE, new Seat(null, null, null, 5.0)))
                .hasMessageContaining("loss: expected a number from 0 to 1, but found '5'");
        LiveScenario live = play(ALONE, AS_IT_IS);
        assertThatThrownBy(() -> live.input(json("{'press': 'jump'}")))
                .hasMessageStartingWith("the input: press: unknown button 'jump'");
        JsonNode input = json("{'look': 1}");
        IntStream.range(0, InputQueue.MAX_WAITING).forEach(n -> live.input(input));
        assertThatThrownBy(() -> live.input(input)).hasMessageContaining("which is the limit");
    }

    @Property(tries = 200, seed = "1")
    void anyTextSurvivesBeingWritten(@ForAll String text) {
        String quoted = text.chars().mapToObj("\\u%04x"::formatted).reduce("", String::concat);
        Value document = Value.parse(("{a: [\"" + quoted + "\", 'null', '- x', 'k: v', '#']}").getBytes(UTF_8), "");

        List<Value> items = Value.parse(document.toYaml(), "").section("a").list("a", 9);

        assertThat(items.stream().map(Value::text)).containsExactly(text, "null", "- x", "k: v", "#");
    }

    private static String saved(String... inputs) {
        LiveScenario live = play(ALONE, AS_IT_IS);
        List.of(inputs).forEach(input -> live.input(json(input)));
        IntStream.range(0, 9).forEach(live::feed);
        return new String(live.scenario(), UTF_8);
    }

    private static LiveScenario play(String scenario, Seat seat) {
        return new CoverShooter().play(scenario.getBytes(UTF_8), List.of(), Examples::file, seat);
    }

    private static JsonNode json(String text) {
        return RecordJson.MAPPER.readTree(text.replace('\'', '"'));
    }
}
