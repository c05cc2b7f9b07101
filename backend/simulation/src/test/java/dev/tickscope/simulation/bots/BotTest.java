package dev.tickscope.simulation.bots;

import static dev.tickscope.recording.RecordType.EVENT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.play.StateHash;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Cue;
import dev.tickscope.simulation.world.World;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BotTest {
    /** The reference match with every pawn on the server, which is ten times quicker. */
    private static Scenario brawl(int seed, int ticks) {
        String yaml = new String(Examples.file("reference-match.yaml").orElseThrow(), UTF_8);
        return Played.read(
                yaml.replaceAll("(?m)^  client\\d.*\n|client: client\\d+, ", ""),
                "seed=" + seed,
                "ticks=" + ticks,
                "gore.enabled=false");
    }

    @Test
    void botsUseEveryPartOfTheGameAndRespawn() {
        Scenario scenario = brawl(1, 2 * 3600);
        Match match = new Match(scenario, MatchObserver.NONE);
        Set<String> seen = new TreeSet<>();
        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
            World world = match.worlds().get(0);
            world.pawns().forEach(pawn -> seen.add(pawn.state().move()));
            world.cues()
                    .forEach(cue -> seen.add(
                            cue instanceof Cue.Wound wound
                                    ? wound.type().word
                                    : cue.getClass().getSimpleName()));
        }

        assertThat(seen)
                .contains(
                        "Run2MidCover",
                        "Run2StandingCover",
                        "Mantle",
                        "CoverSlip",
                        "RoadieRun",
                        "Evade",
                        "Reload",
                        "Revive",
                        "Kidnapper",
                        "rifle",
                        "shotgun",
                        "grenade",
                        "melee",
                        "facePunch",
                        "chainsaw",
                        "Respawned");
    }

    @Test
    void theSeedDecidesTheFight() {
        List<Long> hashes = Stream.of(1, 1, 2)
                .map(seed -> StateHash.of(new Match(brawl(seed, 400), MatchObserver.NONE), 400, match -> {}))
                .toList();

        assertThat(hashes.get(0)).isEqualTo(hashes.get(1)).isNotEqualTo(hashes.get(2));
    }

    @Test
    void aBotOnAClientIsPredictedLikeAnyPlayerUntilItsInputsTakeOver() {
        Played played = Script.atTheSandbags(300)
                .with("clients: {client1: {latencyMs: 80}}")
                .pawn("name: rook, bot: true, client: client1", "{tick: 200, move: [0, 0]}")
                .pawn("name: wren, feet: [1500, 0, 0]")
                .play("rifle.damage=1");

        assertThat(played.ticksOf(EVENT, "name=shot", "peer=client1"))
                .isNotEmpty()
                .allMatch(tick -> tick < 200);
        assertThat(played.corrections()).isEmpty();
    }
}
