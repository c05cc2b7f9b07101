package dev.tickscope.simulation.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickscope.recording.TreeWriter;
import dev.tickscope.simulation.net.wire.PacketReader;
import dev.tickscope.simulation.net.wire.PacketWriter;
import dev.tickscope.simulation.net.wire.StateCodecs;
import dev.tickscope.simulation.net.wire.ValueCodecs;
import dev.tickscope.simulation.observe.MatchRecorder;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Masher;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.play.StateHash;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    private static final String EXAMPLES = "dev.tickscope.simulation.play.Examples#names";

    /** What a mispredicting client might have done instead. */
    private static final Command DETOUR =
            Command.idle(77).withStick(Stick.of(1, -1)).withButtons(0xFF).withDoubleTap(Tap.BACK);

    private static long hash(Scenario scenario, MatchObserver observer) {
        return StateHash.of(new Match(scenario, observer), scenario.ticks(), match -> {});
    }

    /** Before each tick, every pawn is saved as a correction would carry it, taken astray, and rolled back. */
    private static long hashWithRollbacks(Scenario scenario, ValueCodecs.Codec<PawnState> codec) {
        return StateHash.of(new Match(scenario, MatchObserver.NONE), scenario.ticks(), match -> {
            for (World world : match.worlds()) {
                for (Pawn pawn : world.pawns()) {

                    PacketWriter saved = new PacketWriter();
                    codec.write(pawn.state(), saved);
                    pawn.rerun(DETOUR);
                    pawn.rerun(DETOUR.held());
                    pawn.takeState(codec.read(new PacketReader(saved.toBytes())));
                }
            }
        });
    }

    /** CI runs this on two JDKs. A change to the rules changes the hash; nothing else may. */
    @Test
    void aMessyMatchHasThePinnedBits() {
        Scenario scenario = Played.read(Script.atTheSandbags(900)
                .box("min: [700, -500, -60], max: [1300, 500, 20], yaw: 25, pitch: 12")
                .with("seed: 7\nclients: {client1: {preset: bad, duplication: 0.1, sendRate: 30}}")
                .pawn("name: rook, client: client1", Masher.inputs(1, 800, 0))
                .pawn("name: grunt, feet: [150, 120, 0]", Masher.inputs(2, 800, 0))
                .pawn("name: sentry, feet: [-500, -800, 0], yaw: 45", "{tick: 0, doubleTap: forward}")
                .yaml());

        assertThat(new Played(scenario).at(59, 0, 2).position.x()).isCloseTo(-500 + 450 / Math.sqrt(2), within(1e-6));
        assertThat(hash(scenario, MatchObserver.NONE)).isEqualTo(3_901_594_581L);
    }

    @ParameterizedTest
    @MethodSource(EXAMPLES)
    void neitherRecordingNorRollingBackChangesAnExample(String name) {
        Scenario scenario = Examples.read(name);
        long plain = hash(scenario, MatchObserver.NONE);

        assertThat(hash(scenario, new MatchRecorder(new TreeWriter(record -> {}))))
                .isEqualTo(plain);
        assertThat(hashWithRollbacks(scenario, StateCodecs.PAWN_STATE)).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"evadeCooldownSteps", "rawButtons", "actionPress"})
    void aForgottenFieldFailsTheRollback(String forgotten) {
        Scenario scenario = Examples.read("evade");
        var forgetful = StateCodecs.VALUES.ofFields(
                PawnState.class, field -> !field.getName().equals(forgotten));

        assertThat(hashWithRollbacks(scenario, forgetful)).isNotEqualTo(hash(scenario, MatchObserver.NONE));
    }
}
