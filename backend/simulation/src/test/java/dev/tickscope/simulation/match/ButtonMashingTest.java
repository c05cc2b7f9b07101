package dev.tickscope.simulation.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.invariants.Watch;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.play.Masher;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ButtonMashingTest {
    private static final int MASHING_TICKS = 1500;
    private static final int SETTLING_TICKS = 330;

    @Property(tries = 30, seed = "13", shrinking = ShrinkingMode.OFF)
    void buttonMashingBreaksNothing(@ForAll long seed) {
        Script script = Script.withNoFloor(MASHING_TICKS + SETTLING_TICKS).level("include: arena.level");
        for (int n = 0; n < 10; n++) {
            String keys = "name: p" + n + ", inCombat: null, team: " + (n % 2 == 0 ? "blue" : "red");
            script.pawn(keys, Masher.inputs(31 * seed + n, MASHING_TICKS, n % 2 * 180));
        }
        Scenario scenario = Played.read(script.yaml());
        Watch watch = new Watch(Invariant.ALL, scenario.clients(), MatchObserver.NONE);
        Match match = new Match(scenario, watch);

        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
        }

        assertThat(watch.breaches()).isEmpty();
        for (Pawn pawn : match.worlds().get(0).pawns()) {
            PawnState state = pawn.state();
            double everyNumber = state.position.length()
                    + state.velocity.length()
                    + state.yaw
                    + state.speedFactor
                    + state.floorHeight;
            assertThat(everyNumber).as("%s", state).isFinite();
            assertThat(state.halfHeight).as("%s", state).isEqualTo(78);
        }
    }
}
