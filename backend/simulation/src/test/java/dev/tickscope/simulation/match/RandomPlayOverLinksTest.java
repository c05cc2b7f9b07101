package dev.tickscope.simulation.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.play.Masher;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.play.StateHash;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class RandomPlayOverLinksTest {
    private static final List<String> PREDICTED_MOVES = List.of(
            "RoadieRun",
            "Evade",
            "Run2MidCover",
            "Run2StandingCover",
            "PushOutOfCover",
            "CoverSlip",
            "Mantle",
            "Pickup",
            "Emerge");

    /** A walled court that is crowded with cover and items, and has nothing that only the server moves. */
    private static Script court(int ticks) {
        Script script = Script.onAFloor(ticks);
        List<String> cover = new ArrayList<>();
        List<String> items = new ArrayList<>();
        for (int x = 300; x < 3000; x += 450) {
            for (int y = -1200; y < 1200; y += 400) {
                boolean mid = (x / 450 + y / 400) % 3 != 0;
                script.box("min: [%d, %d, 0], max: [%d, %d, %d]".formatted(x, y - 90, x + 50, y + 90, mid ? 96 : 240));
                cover.add("{type: %s, from: [%d, %d, 0], to: [%d, %d, 0], facing: 0}"
                        .formatted(mid ? "mid" : "standing", x, y - 90, x, y + 90));
                items.add("{name: ammo %d %d, at: [%d, %d, 0]}".formatted(x, y, x - 150, y));
            }
        }
        return script.box("min: [1000, -1500, 0], max: [1200, -600, 20]")
                .level("cover: " + cover + ", items: " + items);
    }

    @Property(tries = 80, seed = "11", shrinking = ShrinkingMode.OFF)
    void aCleanLinkPredictsEveryMoveBitForBit(
            @ForAll long seed,
            @ForAll @IntRange(max = 250) int latency,
            @ForAll @IntRange(min = 10, max = 70) int sendRate) {
        Scenario scenario = Played.read(court(1000)
                .with("clients: {client1: {latencyMs: " + latency + ", sendRate: " + sendRate + "}}")
                .pawn(
                        "name: rook, client: client1, inCombat: null" + (seed % 3 == 0 ? ", spawnMove: Emerge" : ""),
                        Masher.inputs(seed, 900, 0))
                .yaml());
        Map<Integer, byte[]> predicted = new HashMap<>();
        Set<String> played = new TreeSet<>();
        Match match = new Match(scenario, new MatchObserver() {
            @Override
            public NetObserver watchMoves(Pawn pawn) {
                return new NetObserver() {
                    @Override
                    public void corrected(Correction correction) {
                        throw new AssertionError("move " + correction.seq() + " was corrected");
                    }
                };
            }
        });

        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
            PawnState server = state(match, 0, 0);
            predicted.put(tick, StateHash.bits(state(match, 1, 0)));
            played.add(server.move());
            if (server.seq >= 0) {
                assertThat(StateHash.bits(server)).as("move %d", server.seq).isEqualTo(predicted.get(server.seq));
            }
        }
        for (String move : PREDICTED_MOVES) {
            Statistics.label(move)
                    .collect(played.contains(move))
                    .coverage(runs -> runs.check(true).count(count -> count >= 3));
        }
    }

    @Property(tries = 30, seed = "12", shrinking = ShrinkingMode.OFF)
    void allPeersConvergeOnceFaultsStop(
            @ForAll long seed, @ForAll @IntRange(max = 250) int latency, @ForAll @IntRange(max = 200) int outage) {
        String link =
                "{latencyMs: %d, jitterMs: 120, loss: 0.2, duplication: 0.1, faultsUntil: 600, outages: [{from: 300, to: %d}]"
                        .formatted(latency, 300 + outage);
        Scenario scenario = Played.read(court(1100)
                .with("seed: " + seed + "\nclients: {a: " + link + "}, b: " + link + ", sendRate: 20}}")
                .pawn("name: rook, client: a", Masher.inputs(seed, 800, 0))
                .pawn("name: bishop, client: b, feet: [0, 100, 0]", Masher.inputs(~seed, 800, 0))
                .yaml());
        Match match = new Match(scenario, MatchObserver.NONE);

        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
        }

        for (World world : match.worlds()) {
            for (int pawn = 0; pawn < 2; pawn++) {
                PawnState own = world.pawns().get(pawn).state();
                PawnState server = state(match, 0, pawn);
                assertThat(own.position.distance(server.position))
                        .as(world.peer())
                        .isLessThan(Math.sqrt(3) + 0.01);
                assertThat(own.move()).isEqualTo(server.move());
                assertThat(own.cover == null).as("cover on " + world.peer()).isEqualTo(server.cover == null);
            }
        }
    }

    private static PawnState state(Match match, int peer, int pawn) {
        return match.worlds().get(peer).pawns().get(pawn).state();
    }
}
