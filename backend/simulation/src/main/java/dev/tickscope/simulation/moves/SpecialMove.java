package dev.tickscope.simulation.moves;

import dev.tickscope.simulation.animation.Clip;
import dev.tickscope.simulation.decision.Evidence;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.pawn.Button;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnSetup;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.pawn.Tap;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one special move. An instance holds no state: what a run of the move must remember is its plan, which
 * lives in the pawn's state and so is predicted, corrected and replayed with it.
 */
public abstract class SpecialMove<P extends Record> {
    /** The plan of a move that needs none. */
    public record NoPlan() {}

    /** What the animation plays, and how far through it is if it does not loop. */
    public record Playing(Clip clip, double progress) {}

    private final String name;
    private final Class<P> planType;

    SpecialMove(String name, Class<P> planType) {
        this.name = name;
        this.planType = planType;
    }

    public final String name() {
        return name;
    }

    public final Class<P> planType() {
        return planType;
    }

    final P plan(PawnState state) {
        return planType.cast(Objects.requireNonNull(state.plan));
    }

    /** The entry check: a plan, or nothing after a condition has failed in the evidence. */
    abstract Optional<P> check(Step step, MoveRequest request, Evidence evidence);

    /** The best plan that can be made without asking whether the move should happen. */
    abstract P forcedPlan(Step step, MoveRequest request);

    /** Null leaves the pose to the stance. */
    public abstract @Nullable Playing playing(PawnState state, Tuning tuning);

    /** @param previous the move that this one follows with no step between, else None */
    void start(Step step, String previous, boolean forced) {}

    /** Runs before the pawn moves. It may end the move or ask for another. */
    void think(Step step, MoveMachine machine) {}

    /** Rewrites the steering, or drives the pawn, for the step. */
    void steer(Step step) {}

    /** Runs after the pawn has moved. */
    void moved(Step step) {}

    void animationEnded(Step step, MoveMachine machine) {
        machine.end("its animation ended");
    }

    void end(Step step, MoveMachine machine, String next) {}

    /** Returns whether the move has used the tap up. */
    boolean doubleTapped(Step step, MoveMachine machine, Tap tap) {
        return false;
    }

    public boolean swallows(Button button) {
        return button == Button.FIRE;
    }

    public double speedFactor(PawnState state, Tuning tuning) {
        return 1;
    }

    boolean givesWayTo(String move) {
        return false;
    }

    boolean claimsToOverride(String move) {
        return false;
    }

    boolean chainsInto(String move) {
        return false;
    }

    boolean allowsCoverSearch() {
        return false;
    }

    boolean keepsCover() {
        return false;
    }

    /** Whether other clients are told of it by name. */
    public boolean replicates() {
        return true;
    }

    /** Whether an animation moves the pawn, and the stick does not. */
    public boolean hasRootMotion() {
        return false;
    }

    /** Whether shots can hit the pawn. */
    public boolean isReachable() {
        return true;
    }

    /** Whether it happens to the pawn, so that the player cannot end it. */
    public boolean isImposed() {
        return false;
    }

    /** Whether it places the pawn itself. Such a pawn stops shots and nothing else. */
    public boolean isCarried() {
        return false;
    }

    public double damageScale(Tuning tuning) {
        return 1;
    }

    /** Whether only the interaction pawn and the pawn itself can hurt it. */
    public boolean isHurtOnlyByPartner() {
        return false;
    }

    /** What the move shows while it runs. Its cylinders are reserved: they block everyone else. */
    public List<Figure> figures(PawnState state, PawnSetup setup, Tuning tuning) {
        return List.of();
    }

    static void playOnce(Step step, int steps) {
        step.state.animationEndStep = step.state.moveSteps + Math.max(1, steps);
    }

    /** How far through its animation the move is, after so many more steps. */
    static double progress(PawnState state, int stepsAhead) {
        int length = state.animationEndStep - state.phaseStartStep;
        return length <= 0 ? 1 : Math.min(1, (double) (state.moveSteps + stepsAhead - state.phaseStartStep) / length);
    }

    /** Whether the step that has just moved took the animation past this point. */
    static boolean hasJustPassed(PawnState state, double point) {
        return progress(state, -1) < point && progress(state, 0) >= point;
    }
}
