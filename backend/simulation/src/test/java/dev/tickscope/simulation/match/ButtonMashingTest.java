package dev.tickscope.simulation.match;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.play.Masher;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class ButtonMashingTest {
    private static final int MASHING_TICKS = 1500;
    private static final int SETTLING_TICKS = 300;

    @Property(tries = 30, seed = "13", shrinking = ShrinkingMode.OFF)
    void buttonMashingBreaksNothing(@ForAll long seed) {
        Script script = Script.withNoFloor(MASHING_TICKS + SETTLING_TICKS).level("include: arena.level");
        for (int n = 0; n < 10; n++) {
            String keys = "name: p" + n + ", inCombat: null, team: " + (n % 2 == 0 ? "blue" : "red");
            script.pawn(keys, Masher.inputs(31 * seed + n, MASHING_TICKS, n % 2 * 180));
        }
        Scenario scenario = Played.read(script.yaml());
        Match match = new Match(scenario, MatchObserver.NONE);
        World world = match.worlds().get(0);

        for (int tick = 0; tick < scenario.ticks(); tick++) {
            match.step();
            world.pawns().forEach(ButtonMashingTest::assertSound);
            assertThat(world.pawns().stream()
                            .map(pawn -> pawn.state().cover)
                            .filter(Objects::nonNull)
                            .map(scenario.stage().cover()::slotOf))
                    .doesNotHaveDuplicates();
        }

        world.pawns().forEach(ButtonMashingTest::assertSettled);
    }

    private static void assertSound(Pawn pawn) {
        PawnState state = pawn.state();
        List<Hit> inside = new ArrayList<>();
        pawn.edit((step, machine) ->
                inside.addAll(step.tracer().overlaps("test", step.capsule(), state.position, LEVEL | ACTORS)));
        // A place may be reserved round a pawn that already stands at its rim.
        inside.removeIf(hit -> Figure.Cylinder.isReserved(hit.component()));
        double everyNumber =
                state.position.length() + state.velocity.length() + state.yaw + state.speedFactor + state.floorHeight;
        if (!inside.isEmpty() || !Double.isFinite(everyNumber)) {
            throw new AssertionError(describe(pawn) + " is inside " + inside + " or has no number: " + everyNumber);
        }
    }

    private static void assertSettled(Pawn pawn) {
        PawnState state = pawn.state();
        CoverPosition cover = state.cover;
        assertThat(List.of(state.move(), state.pendingMove()))
                .as(describe(pawn))
                .containsOnly("None");
        assertThat(state.physics).as(describe(pawn)).isEqualTo(Physics.WALKING);
        assertThat(state.halfHeight).as(describe(pawn)).isEqualTo(78);
        assertThat(pawn.figures()).isEmpty();
        if (cover != null) {
            assertThat(cover.location().flat().distance(state.position.flat()))
                    .as(describe(pawn))
                    .isLessThan(40);
        }
    }

    private static String describe(Pawn pawn) {
        return pawn.name() + " on tick " + pawn.world().tick() + ", " + pawn.state();
    }
}
