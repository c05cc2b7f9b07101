package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.pawn.MoveRequest.NONE;

import dev.tickscope.simulation.decision.Decision;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Outcome;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.FallPhase;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnClass;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Tap;
import org.jspecify.annotations.Nullable;

/** Arbitrates between a pawn's special moves during one step, and passes that step's hooks to the running one. */
public final class MoveMachine {
    private final MoveTable table;
    private final Step step;
    private final PawnState state;
    private String endedOnThisStep = NONE;

    public MoveMachine(MoveTable table, Step step) {
        this.table = table;
        this.step = step;
        this.state = step.state;
    }

    /** @param trigger what asked, as the start of a sentence: "action was released" */
    public Outcome request(MoveRequest request, String trigger) {
        return arbitrate(request, false, trigger);
    }

    /** Skips the running move's say and the new move's entry check. */
    public Outcome force(MoveRequest request, String trigger) {
        return arbitrate(request, true, trigger);
    }

    public void end(String because) {
        request(MoveRequest.END, because);
    }

    /** Whether a move could follow the running one, without asking for it. */
    public boolean couldFollow(String name) {
        SpecialMove<?> running = running();
        SpecialMove<?> next = table.find(name);
        return next != null && (running == null || mayReplace(running, next) || running.chainsInto(name));
    }

    private record Ruling(
            Outcome outcome, String reason, @Nullable Record plan) {
        Ruling(Outcome outcome, String reason) {
            this(outcome, reason, null);
        }
    }

    private Outcome arbitrate(MoveRequest request, boolean forced, String trigger) {
        var circumstances = new Decision.Circumstances(trigger, state.move(), state.pendingMove(), forced);
        Evidence evidence = step.decide(request.move());
        Ruling ruling = rule(request, forced, trigger, evidence);
        evidence.conclude(ruling.outcome(), ruling.reason(), circumstances);
        if (ruling.outcome() == Outcome.QUEUED) {
            state.pending = request;
        } else if (ruling.outcome().tookEffect()) {
            switchTo(request, ruling.plan(), forced);
        }
        return ruling.outcome();
    }

    private Ruling rule(MoveRequest request, boolean forced, String trigger, Evidence evidence) {
        String name = request.move();
        SpecialMove<?> running = running();
        SpecialMove<?> move = table.find(name);
        if (move == null) {
            return running == null
                    ? new Ruling(Outcome.IGNORED, "there is no move to end")
                    : new Ruling(Outcome.STARTED, running.name() + " ended: " + trigger);
        }
        if (!evidence.holds("not already running", !state.isDoing(name), name + " is already running")) {
            return new Ruling(Outcome.IGNORED, evidence.objection());
        }
        if (!isAlive(evidence) || !classAllows(name, forced, evidence)) {
            return new Ruling(Outcome.REFUSED, evidence.objection());
        }
        if (!evidence.holds("no move is ending", !state.ending, "it waits for " + state.running.move() + " to end")) {
            return new Ruling(Outcome.QUEUED, evidence.objection());
        }
        if (running != null && !forced && !givesWay(running, move, evidence)) {
            return evidence.holds("running move chains into it", running.chainsInto(name), evidence.objection())
                    ? new Ruling(Outcome.QUEUED, "it will follow " + running.name())
                    : new Ruling(Outcome.REFUSED, evidence.objection());
        }
        Record plan = forced
                ? move.forcedPlan(step, request)
                : move.check(step, request, evidence).orElse(null);
        return plan == null
                ? new Ruling(Outcome.REFUSED, evidence.objection())
                : new Ruling(running == null ? Outcome.STARTED : Outcome.OVERRODE, trigger, plan);
    }

    /** Listed only when it fails, as it would otherwise head every decision. */
    private boolean isAlive(Evidence evidence) {
        return state.diedDuring == null || evidence.holds("alive", false, "the pawn is dead");
    }

    private boolean classAllows(String name, boolean forced, Evidence evidence) {
        PawnClass pawnClass = step.setup.pawnClass();
        boolean forcedOnly = pawnClass.forcedOnly().contains(name);
        return evidence.holds(
                "the class can do it",
                forcedOnly ? forced : pawnClass.moves().contains(name),
                "class " + pawnClass.name() + (forcedOnly ? " can only be forced into " : " cannot do ") + name);
    }

    private static boolean givesWay(SpecialMove<?> running, SpecialMove<?> next, Evidence evidence) {
        return evidence.holds(
                "running move gives way",
                mayReplace(running, next),
                running.name() + " is running and does not give way to " + next.name());
    }

    private static boolean mayReplace(SpecialMove<?> running, SpecialMove<?> next) {
        return running.givesWayTo(next.name()) || next.claimsToOverride(running.name());
    }

    private void switchTo(MoveRequest request, @Nullable Record plan, boolean forced) {
        SpecialMove<?> old = running();
        if (old != null) {
            state.ending = true;
            old.end(step, this, request.move());
            state.ending = false;
            state.previousMove = old.name();
            endedOnThisStep = old.name();
        }
        state.running = request;
        state.plan = plan;
        state.moveSteps = 0;
        state.animationEndStep = 0;
        state.phase = FallPhase.NONE;
        state.phaseStartStep = 0;
        if (forced) {
            state.pending = null;
        }
        SpecialMove<?> move = running();
        if (move == null) {
            startPending();
            return;
        }
        if (!move.keepsCover()) {
            state.cover = null;
        }
        move.start(step, endedOnThisStep, forced);
    }

    private void startPending() {
        MoveRequest pending = state.pending;
        if (pending != null) {
            state.pending = null;
            request(pending, "it was pending");
        }
    }

    /** The first hook of a step: ends what has played out, and starts what was waiting. */
    public void begin() {
        SpecialMove<?> move = running();
        if (move == null) {
            startPending();
        } else if (state.animationEndStep > 0 && state.moveSteps >= state.animationEndStep) {
            move.animationEnded(step, this);
        }
    }

    public boolean swallows(Button button) {
        SpecialMove<?> move = running();
        return move != null && move.swallows(button);
    }

    public boolean usesUp(Tap tap) {
        SpecialMove<?> move = running();
        return move != null && move.doubleTapped(step, this, tap);
    }

    public void think() {
        SpecialMove<?> move = running();
        if (move != null) {
            move.think(step, this);
        }
    }

    public void steer() {
        SpecialMove<?> move = running();
        if (move != null) {
            move.steer(step);
        }
    }

    public void moved() {
        SpecialMove<?> move = running();
        if (move != null) {
            state.moveSteps++;
            move.moved(step);
        }
    }

    public @Nullable SpecialMove<?> running() {
        return table.runningIn(state);
    }
}
