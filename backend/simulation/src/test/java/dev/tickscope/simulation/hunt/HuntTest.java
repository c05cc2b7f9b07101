package dev.tickscope.simulation.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.parallel.Workers;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class HuntTest {
    private static final String PLAIN = """
            Ticks: 300
            level: {include: sandbags.level}
            CLIENTS: {client1: }
            pawns: [{name: rook, Client: client1}]
            """;
    private static final String CHEAT = "clients.client1.tuning.teleport.cooldown=0.5";
    private static final String WALLS = "level.include=arena.level";
    private static final String SPAWN = "pawns.rook.team=blue";

    @ParameterizedTest
    @CsvSource({
        "teleport.worldTimer, cleanCorrection|usedInCooldown",
        "teleport.trustClient, usedInCooldown",
        "teleport.serverFiresEarly, cleanCorrection",
        "teleport.skipDestinationCheck, insideSolid",
        "roadieRun.unreplicated, cleanCorrection"
    })
    void findsEachKnownMistakeAndWritesAScenarioThatFailsUntilItIsMended(String mistake, String invariant) {
        String client = mistake.equals("teleport.trustClient") ? CHEAT : "seed=0";

        Find find = hunt(2, 300, PLAIN, mistake + "=true", client, WALLS, SPAWN).orElseThrow();

        assertThat(find.broken()).matches(invariant);
        assertThat(find.inputs()).as(find.yaml()).isBetween(1, 6);
        ObjectNode breach = Played.play(find.yaml()).only(RecordType.EVENT, "name=invariantBroken");
        assertThat(find.summary())
                .isEqualTo("On tick %s, %s."
                        .formatted(
                                breach.get("tick"), breach.at("/fields/summary").stringValue()));
        assertThat(Played.play(find.yaml(), mistake + "=false").find(RecordType.EVENT, "name=invariantBroken"))
                .isEmpty();
    }

    @Test
    void findsNothingWithTheMistakesOffThoughAClientCheats() {
        String pawns = "pawns=[{name: a, client: client1, team: blue}, {name: b, client: client2, team: blue}]";

        assertThat(hunt(2, 12, PLAIN, CHEAT, "clients.client2={}", pawns, WALLS))
                .isEmpty();
    }

    @Test
    void theFindDoesNotDependOnTheThreads() {
        String mistake = "roadieRun.unreplicated=true";

        assertThat(hunt(5, 100, PLAIN, mistake).orElseThrow().yaml())
                .isEqualTo(hunt(1, 100, PLAIN, mistake).orElseThrow().yaml());
    }

    @Test
    void keepsOnlyTheBrokenExpectationAndTheInputThatBreaksIt() {
        String expect = "expect=[{type: state}, {type: event, where: [name=teleport], count: 0}]";

        Find find = hunt(2, 100, PLAIN, expect).orElseThrow();

        assertThat(find.broken()).isEqualTo("expect");
        assertThat(find.inputs()).isOne();
        assertThat(find.yaml()).contains("press: teleport", "ticks: 300").doesNotContain("type: state");
    }

    @Test
    void leavesAPawnsOwnScriptAloneAndBreaksItsExpectationWithTheLink() {
        String script = "pawns.rook.inputs=[{tick: 0, move: [1, 0]}, {tick: 9, look: 90}, {tick: 99, look: 180}]";

        Find find = hunt(2, 100, PLAIN, script, "expect=[{type: move, where: [outcome=lost], count: 0}]")
                .orElseThrow();

        assertThat(find.inputs()).isEqualTo(3);
        assertThat(Played.play(find.yaml()).find(RecordType.MOVE, "outcome=lost"))
                .isNotEmpty();
    }

    @Test
    void saysWhenThereIsNothingToVary() {
        assertThatThrownBy(() -> hunt(1, 1, "ticks: 9\npawns: [{name: rook, inputs: [{tick: 0, press: aim}]}]"))
                .hasMessageStartingWith("there is nothing to vary");
    }

    private static Optional<Find> hunt(int threads, int tries, String scenario, String... overrides) {
        var options = new Hunt.Options(0, tries, Hunt.QUARRY, true);
        return new Hunt(scenario.getBytes(UTF_8), List.of(overrides), Examples::file, options)
                .run(new Workers(threads), new Hunt.Listener() {});
    }
}
