package dev.tickscope.simulation.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.match.Match;
import dev.tickscope.simulation.match.MatchObserver;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.play.Played;
import dev.tickscope.simulation.play.Script;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The machine alone, with stand-ins that borrow real moves' names so that a class's table has them. */
class MoveMachineTest {
    private final List<String> calls = new ArrayList<>();
    private final StandIn first = new StandIn("Evade");
    private final StandIn second = new StandIn("Pickup");
    private final StandIn third = new StandIn("Emerge");
    private final StandIn notInTheClass = new StandIn("Mantle");
    private final StandIn forcedOnly = new StandIn("RoadieRun");
    private MoveMachine machine;
    private PawnState state;

    private final class StandIn extends SpecialMove<SpecialMove.NoPlan> {
        boolean mayEnter = true;
        boolean givesWay;
        boolean overrides;
        boolean chains;
        Runnable whileEnding = () -> {};

        StandIn(String name) {
            super(name, NoPlan.class);
        }

        @Override
        Optional<NoPlan> check(Step step, MoveRequest request, Evidence evidence) {
            return evidence.holds("may enter", mayEnter, "it may not") ? Optional.of(new NoPlan()) : Optional.empty();
        }

        @Override
        NoPlan forcedPlan(Step step, MoveRequest request) {
            return new NoPlan();
        }

        @Override
        void start(Step step, String previous, boolean forced) {
            calls.add("start " + name() + " after " + previous + (forced ? ", forced" : ""));
        }

        @Override
        void end(Step step, MoveMachine ending, String next) {
            calls.add("end " + name() + " for " + next + ", doing " + step.state.move());
            whileEnding.run();
        }

        @Override
        boolean givesWayTo(String move) {
            return givesWay;
        }

        @Override
        boolean claimsToOverride(String move) {
            return overrides;
        }

        @Override
        boolean chainsInto(String move) {
            return chains;
        }

        @Override
        public Playing playing(PawnState pawn, Tuning tuning) {
            return new Playing(Clip.EVADE, 0);
        }
    }

    @BeforeEach
    void startTheFirstMove() {
        String yaml = Script.onAFloor(1)
                .with("classes: {soldier: {without: Mantle, forcedOnly: RoadieRun}}")
                .rook()
                .yaml();
        Pawn pawn = new Match(Played.read(yaml), MatchObserver.NONE)
                .worlds()
                .get(0)
                .pawns()
                .get(0);
        pawn.edit((step, standard) -> {
            machine = new MoveMachine(new MoveTable(List.of(first, second, third, notInTheClass, forcedOnly)), step);
            state = step.state;
        });
        assertThat(ask(first)).isEqualTo(Outcome.STARTED);
        calls.clear();
    }

    private Outcome ask(StandIn move) {
        return machine.request(MoveRequest.of(move.name()), "a test");
    }

    private Outcome force(StandIn move) {
        return machine.force(MoveRequest.of(move.name()), "a test");
    }

    @Test
    void ignoresTheRunningMoveEvenWhenForced() {
        assertThat(List.of(ask(first), force(first))).containsOnly(Outcome.IGNORED);
        assertThat(calls).isEmpty();
    }

    @Test
    void refusesWhatTheClassLacksEvenWhenForced() {
        assertThat(force(notInTheClass)).isEqualTo(Outcome.REFUSED);
    }

    @Test
    void aClassMayAllowAMoveOnlyByForce() {
        first.givesWay = true;

        assertThat(ask(forcedOnly)).isEqualTo(Outcome.REFUSED);
        assertThat(force(forcedOnly)).isEqualTo(Outcome.OVERRODE);
    }

    @Test
    void refusesWhatTheRunningMoveNeitherGivesWayToNorChainsInto() {
        assertThat(machine.couldFollow(second.name())).isFalse();
        assertThat(ask(second)).isEqualTo(Outcome.REFUSED);
        assertThat(state.move()).isEqualTo("Evade");
    }

    @Test
    void replacesAMoveThatGivesWayAndTakesOverTheRequest() {
        first.givesWay = true;
        MoveRequest request = new MoveRequest("Pickup", "grunt", 7);

        assertThat(machine.couldFollow("Pickup")).isTrue();
        assertThat(machine.request(request, "a test")).isEqualTo(Outcome.OVERRODE);
        assertThat(calls).containsExactly("end Evade for Pickup, doing None", "start Pickup after Evade");
        assertThat(state.running).isEqualTo(request);
        assertThat(state.previousMove).isEqualTo("Evade");
    }

    @Test
    void anOverrideMustStillPassItsEntryCheck() {
        second.overrides = true;
        second.mayEnter = false;

        assertThat(ask(second)).isEqualTo(Outcome.REFUSED);
        second.mayEnter = true;
        assertThat(ask(second)).isEqualTo(Outcome.OVERRODE);
    }

    @Test
    void aChainedMoveWaitsAndIsCheckedOnlyWhenItsTurnComes() {
        first.chains = true;
        second.mayEnter = false;

        assertThat(machine.couldFollow("Pickup")).isTrue();
        assertThat(ask(second)).isEqualTo(Outcome.QUEUED);
        second.mayEnter = true;
        machine.end("a test");

        assertThat(calls).containsExactly("end Evade for None, doing None", "start Pickup after Evade");
        assertThat(state.pending).isNull();
    }

    @Test
    void aRequestMadeWhileAMoveIsEndingBecomesPending() {
        first.whileEnding = () -> calls.add(force(second).name());

        machine.end("a test");

        assertThat(calls).containsExactly("end Evade for None, doing None", "QUEUED", "start Pickup after Evade");
    }

    @Test
    void aForcedMoveSkipsItsEntryCheckAndClearsThePendingOne() {
        first.chains = true;
        third.mayEnter = false;
        ask(second);

        assertThat(force(third)).isEqualTo(Outcome.OVERRODE);
        assertThat(calls).endsWith("start Emerge after Evade, forced");
        assertThat(state.pending).isNull();
    }
}
