package dev.tickscope.simulation.invariants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickscope.recording.RecordType;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.net.NetObserver;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.play.Examples;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.scenario.Scenario;
import dev.tickscope.simulation.world.Pawn;
import dev.tickscope.simulation.world.PawnObserver;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The known mistakes break the other three invariants, in the hunt's own test. */
class WatchTest {
    @ParameterizedTest
    @ValueSource(strings = {"late-packet", "lost-packet", "pawn-in-the-way", "server-push"})
    void doesNotBlameACorrectionThatNoClientCanForesee(String cause) {
        assertThat(breaches(Examples.read("correction-" + cause), state -> {})).isEmpty();
    }

    /** Two losses cancel out, so the server agrees with a first prediction that the client has replayed before sending. */
    @Test
    void doesNotBlameAMoveThatWasReplayedWhileItWaitedToBeSent() {
        Script script = Script.onAFloor(730)
                .with("seed: 244796")
                .with("clients: {client1: {latencyMs: 150, sendRate: 30, up: {loss: 0.2}}}")
                .pawn(
                        "name: ash, client: client1, yaw: 90",
                        "{tick: 375, press: aim}, {tick: 379, move: [0.4, 0.1]}, {tick: 380, release: aim}",
                        "{tick: 650, look: 180}, {tick: 668, move: [0.7, 0.7]}",
                        "{tick: 677, press: aim}, {tick: 685, release: aim}",
                        "{tick: 688, press: action}, {tick: 689, press: aim}, {tick: 690, release: action}");

        assertThat(Played.play(script.yaml()).find(RecordType.EVENT, "name=correction", "fields.seq=696"))
                .hasSize(1);
        assertThat(breaches(Played.read(script.yaml()), state -> {})).isEmpty();
    }

    @Test
    void aPawnThatHangsInTheAirIsInAMoveThatNeverEnds() {
        Scenario scenario = Played.read(Script.onAFloor(400).rook().yaml());

        List<Breach> found = breaches(scenario, state -> {
            state.position = new Vec3(0, 0, 500);
            state.velocity = Vec3.ZERO;
            state.physics = Physics.FALLING;
        });

        assertThat(found)
                .extracting(Breach::invariant, Breach::tick)
                .containsExactly(tuple(Invariant.ENDLESS_MOVE, 300));
    }

    @Test
    void aFallOffTheLevelIsNoFault() {
        assertThat(breaches(Played.read(Script.withNoFloor(400).rook().yaml()), state -> {}))
                .isEmpty();
    }

    @Test
    void aSlotHeldFromAfarForASecondIsALeakedClaim() {
        Scenario scenario = Played.read(Script.atTheSandbags(200)
                .rook(Script.TAKE_COVER)
                .with("clients: {unheard: {loss: 1}}")
                .pawn("name: bishop, client: unheard, feet: [0, 900, 0]")
                .yaml());
        PawnState inCover = new Played(scenario).last();

        List<Breach> found = breaches(scenario, state -> state.cover = inCover.cover);

        assertThat(found)
                .extracting(Breach::invariant, Breach::entity, Breach::tick)
                .containsExactly(tuple(Invariant.LEAKED_CLAIM, "bishop", 60));
    }

    @Test
    void aRollMayComeAsItsCooldownEndsAndNoSooner() {
        String taps = IntStream.range(0, 150)
                .mapToObj(tick -> "{tick: " + tick + ", doubleTap: " + (tick % 2 == 0 ? "left}" : "right}"))
                .collect(Collectors.joining(", "));
        Scenario scenario = Played.read(Script.onAFloor(150).rook(taps).yaml());

        assertThat(breaches(scenario, state -> {})).isEmpty();
        // 0.65 s is 39 steps, and this takes the last of them away.
        assertThat(breaches(scenario, state -> state.evadeCooldownSteps -= state.evadeCooldownSteps == 20 ? 1 : 0))
                .extracting(Breach::summary)
                .containsExactly("rook rolled again on step 38 of a cooldown of 39 steps");
    }

    @Test
    void aServerThatLetsLargeErrorsPassNeverConverges() {
        Script shoved = Script.onAFloor(300)
                .with("clients: {client1: {latencyMs: 50}}")
                .pawn("name: rook, client: client1, orders: [{tick: 9, push: [0, 400, 0]}]");

        assertThat(breaches(Played.read(shoved.yaml()), state -> {})).isEmpty();
        assertThat(breaches(Played.read(shoved.yaml(), "net.maxErrorSquared=10000"), state -> {}))
                .extracting(Breach::invariant, Breach::peer)
                .containsExactly(tuple(Invariant.NO_CONVERGENCE, "client1"));
    }

    @Test
    void aRecorderBehindTheWatchHearsEverything() {
        assertThat(names(PawnObservers.class.getDeclaredMethods())).containsAll(names(PawnObserver.class.getMethods()));
        assertThat(names(NetObservers.class.getDeclaredMethods())).containsAll(names(NetObserver.class.getMethods()));
        assertThat(names(Watch.class.getDeclaredMethods())).containsAll(names(MatchObserver.class.getMethods()));
    }

    private static List<String> names(Method[] methods) {
        return Stream.of(methods).map(Method::getName).toList();
    }

    /** @param sabotage changes the last pawn on the server before each tick */
    private static List<Breach> breaches(Scenario scenario, Consumer<PawnState> sabotage) {
        Watch watch = new Watch(Invariant.ALL, scenario.clients(), MatchObserver.NONE);
        Match match = new Match(scenario, watch);
        Pawn pawn = match.worlds().get(0).pawns().get(scenario.pawns().size() - 1);
        for (int tick = 0; tick < scenario.ticks(); tick++) {
            PawnState state = pawn.state().copy();
            sabotage.accept(state);
            pawn.takeState(state);
            match.step();
        }
        return watch.breaches();
    }
}
