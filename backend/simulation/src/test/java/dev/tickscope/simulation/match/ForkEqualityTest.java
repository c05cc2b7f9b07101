package dev.tickscope.simulation.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.diff.Difference;
import dev.tickscope.recording.simulator.Simulation;
import dev.tickscope.simulation.play.Examples;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A fork with no change equals its parent, which it only does if a snapshot forgets nothing. */
class ForkEqualityTest {
    private static final long SEED = Long.getLong("seed", 7);
    private static final int MOST_TICKS = Integer.getInteger("ticks", 400);
    private static final int SNAPSHOTS = Integer.getInteger("snapshots", 1);

    static List<String> examples() throws IOException {
        return Examples.names();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void fromRandomTicksOfEveryExample(String name) {
        Simulation whole = Recorded.example(name);
        var parent = new Recorded(whole.ticks() > MOST_TICKS ? Recorded.example(name, "ticks=" + MOST_TICKS) : whole);
        Random random = new Random(SEED + name.hashCode());
        Simulation fork = parent.simulation;
        for (int tick : random.ints(3, 1, parent.simulation.ticks()).toArray()) {
            fork = Recorded.fork(fork, "{'tick': " + tick + "}");
        }

        assertThat(new Recorded(fork).differenceFrom(parent))
                .as("seed %d", SEED)
                .isEmpty();
        random.ints(SNAPSHOTS, 1, parent.simulation.ticks()).forEach(tick -> requireSameFromSnapshot(parent, tick));
    }

    @Test
    void fromTheMiddleOfAMantleOverALink() {
        requireSameFromTheMiddle(Recorded.example("first-look"), "fields.specialMove=Mantle");
    }

    @Test
    void fromTheMiddleOfARagdollsFall() {
        requireSameFromTheMiddle(Recorded.scenario("""
                ticks: 150
                level: {boxes: [{min: [-2000, -2000, -20], max: [2000, 2000, 0]}]}
                server: listen
                clients: {client1: {latencyMs: 50}}
                pawns: [{name: rook, client: client1, orders: [{tick: 10, damage: 5000}]}]
                """), "fields.kind=ragdoll");
    }

    private static void requireSameFromTheMiddle(Simulation simulation, String where) {
        var parent = new Recorded(simulation);
        int tick = parent.find(RecordType.STATE, "peer=server", where)
                        .get(0)
                        .path("tick")
                        .intValue()
                + 10;

        assertThat(parent.find(RecordType.STATE, where, "tick=" + tick)).isNotEmpty();
        assertThat(parent.fork("{'tick': " + tick + "}").differenceFrom(parent)).isEmpty();
        requireSameFromSnapshot(parent, tick);
    }

    /** The snapshot is a little older than the tick, as it usually is in the service. */
    private static void requireSameFromSnapshot(Recorded parent, int tick) {
        var resumed = new Recorded(parent.simulation, Math.max(1, tick - 7), tick, true);

        assertThat(resumed.differenceFrom(parent)).as("from tick %d", tick).isEmpty();
    }

    @Test
    void aRunExplainsCorrectionsFromTheRecordsBeforeItsSnapshot() {
        Simulation simulation = Recorded.scenario("""
                ticks: 300
                level: {boxes: [{min: [-9000, -9000, -20], max: [9000, 9000, 0]}]}
                clients: {client1: {latencyMs: 80, jitterMs: 40, loss: 0.1}}
                tuning: {roadieRun.unreplicated: true}
                pawns:
                  - name: rook
                    client: client1
                    inputs: [{tick: 0, move: [1, 0]}, {tick: 10, press: action}]
                """);
        var straight = new Recorded(simulation);

        assertThat(new Recorded(simulation, 175, 175, true).differenceFrom(straight))
                .isEmpty();
        assertThat(new Recorded(simulation, 100, 175, true).differenceFrom(straight))
                .isEmpty();
        assertThat(new Recorded(simulation, 175, 175, false).differenceFrom(straight))
                .map(Difference::name)
                .contains("correction");
    }
}
