package dev.tickscope.simulation.gore;

import static dev.tickscope.simulation.gore.Wounds.kill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.play.Masher;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.play.StateHash;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class CosmeticTest {
    private static final String CARNAGE = Script.atTheSandbags(90)
            .with("clients: {client1: {latencyMs: 50}}")
            .pawn("name: rook, client: client1, orders: [{tick: 2, break: test}]", Masher.inputs(1, 80, 0))
            .pawn("name: grunt, feet: [250, 0, 0], orders: [" + kill("grenade", "Pelvis") + "]")
            .yaml();

    private static List<String> peersWithGore(Played played) {
        return Stream.of(
                        played.find(RecordType.STATE, "fields.kind=ragdoll"),
                        played.find(RecordType.STATE, "fields.badlyHurt=true"),
                        played.find(RecordType.SHAPE, "layer=blood"),
                        played.find(RecordType.CHECK, "name=decal"),
                        played.find(RecordType.CHECK, "name~ragdoll"),
                        played.find(RecordType.DECISION, "name=Gore"),
                        played.find(RecordType.EVENT, "name=jointBroken"))
                .flatMap(List::stream)
                .map(record -> record.path("peer").asString())
                .distinct()
                .toList();
    }

    @Test
    void itPlaysOnClientsAndAListenServerOnly() {
        assertThat(peersWithGore(Played.play(CARNAGE, "ticks=20"))).containsExactly("client1");
        assertThat(peersWithGore(Played.play(CARNAGE, "ticks=20", "server=listen")))
                .containsExactlyInAnyOrder("server", "client1");
        assertThat(peersWithGore(Played.play(CARNAGE, "ticks=20", "server=listen", "gore.enabled=false")))
                .isEmpty();
    }

    @Test
    void gameplayHasTheSameBitsWithItOnAndOff() {
        assertThat(hash(Played.read(CARNAGE, "server=listen")))
                .isEqualTo(hash(Played.read(CARNAGE, "server=listen", "gore.enabled=false")));
    }

    private static long hash(Scenario scenario) {
        return StateHash.of(new Match(scenario, MatchObserver.NONE), scenario.ticks(), match -> {});
    }

    @Test
    void bodiesFallTheSameWhetherOrNotTheyAreRecorded() {
        Scenario scenario = Played.read(CARNAGE);
        List<Vec3> watched = middles(scenario);
        List<Vec3> recorded = Wounds.ragdolls(new Played(scenario)).stream()
                .map(state -> Played.vector(state.path("position")))
                .toList();

        assertThat(recorded).hasSameSizeAs(watched).hasSizeGreaterThan(100);
        for (int i = 0; i < recorded.size(); i++) {
            assertThat(recorded.get(i).distance(watched.get(i))).isLessThan(1e-3);
        }
    }

    private static List<Vec3> middles(Scenario scenario) {
        List<Vec3> middles = new ArrayList<>();
        Match match = new Match(scenario, new MatchObserver() {
            @Override
            public GoreObserver watchGore(World world) {
                return new GoreObserver() {
                    @Override
                    public void changed(Remains remains) {
                        middles.add(remains.ragdoll().middle());
                    }
                };
            }
        });
        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
        }
        return middles;
    }

    @Test
    void aClientThatMissedTheWoundStillLetsTheBodyFall() {
        Played played = Played.play(CARNAGE, "ticks=120", "clients.client1.outages=[{from: 0, to: 50}]");

        assertThat(Wounds.breaks(played)).isEmpty();
        assertThat(played.find(RecordType.STATE, "pose.of=grunt")).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tickRate=1",
                "walk.gravity=1e9",
                "gore.impulseScale=100",
                "gore.gibSpeed=100000",
                "ragdoll.friction=100",
                "ragdoll.jointDamping=100",
                "ragdoll.maxSpeed=0",
                "ragdoll.maxAwake=0",
                "blood.reach=0",
                "blood.poolSize=1"
            })
    void extremeTuningRecordsOnlyNumbers(String override) {
        List<ObjectNode> records = new ArrayList<>();
        Match match = new Match(Played.read(CARNAGE, override), new MatchRecorder(new TreeWriter(records::add)));
        for (int tick = 0; tick < 16; tick++) {
            match.step();
        }
        assertThat(records.toString()).contains("ragdoll").doesNotContain("NaN", "Infinity");
    }
}
