package dev.tickscope.simulation.pawn;

import dev.tickscope.simulation.animation.AnimationState;
import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pawn's whole movement state. Every field is an immutable value, and copies, corrections and hashes take all
 * fields without naming them, so none can be forgotten. Timers count the pawn's own steps.
 *
 * <p>Only the {@link Step} that made a copy may change it.
 */
public final class PawnState implements Cloneable {
    /** The last move that this state includes. */
    public int seq = -1;

    /** The capsule's centre. */
    public Vec3 position = Vec3.ZERO;

    public Vec3 velocity = Vec3.ZERO;
    public double yaw;
    public double halfHeight;
    public Physics physics = Physics.WALKING;

    /** The height at which the capsule last touched the floor. On an edge that is above its feet. */
    public double floorHeight;

    public double speedFactor = 1;
    public boolean crouched;
    public int combatStepsLeft;

    public double viewYaw;
    public double viewPitch;

    /** The buttons that were down on the last step, and those of them that no move had swallowed. */
    public int rawButtons;

    public int filteredButtons;
    public ActionPress actionPress = ActionPress.SPENT;
    public int actionHeldSteps;

    public MoveRequest running = MoveRequest.END;
    public String previousMove = MoveRequest.NONE;
    public @Nullable MoveRequest pending;
    public boolean ending;

    /** What the running move worked out for itself. */
    public @Nullable Record plan;

    /** The running move's steps so far, and the step on which its animation ends, or 0 if that loops. */
    public int moveSteps;

    public int animationEndStep;
    public FallPhase phase = FallPhase.NONE;
    public int phaseStartStep;

    public int evadeCooldownSteps;
    public int roadieRunSteps;
    public @Nullable String lastItem;

    /** Where it is in cover, or is sliding to. This claims the nearest slot. */
    public @Nullable CoverPosition cover;

    public CoverAction coverAction = CoverAction.NONE;
    public boolean facingLeft;
    public int stickAwaySteps;

    public Aim aim = Aim.RELAXED;
    public Ammo ammo = Ammo.NONE;
    public AnimationState animation = AnimationState.AT_REST;

    /** Each predicted ability's own state, in the order of their table. */
    public List<Record> abilities = List.of();

    /** The move that was running at death; null while alive. */
    public @Nullable String diedDuring;

    /** The special move that it counts as doing: none while one is ending. */
    public String move() {
        return ending ? MoveRequest.NONE : running.move();
    }

    public boolean isDoing(String move) {
        return move().equals(move);
    }

    public boolean isIdle() {
        return isDoing(MoveRequest.NONE);
    }

    public String pendingMove() {
        return pending == null ? MoveRequest.NONE : pending.move();
    }

    public Vec3 feet() {
        return position.raised(-halfHeight);
    }

    public boolean isInCombat(PawnSetup setup) {
        Boolean pinned = setup.pinnedInCombat();
        return pinned == null ? combatStepsLeft > 0 : pinned;
    }

    /** Changes the capsule's height, and leaves its feet where they are. */
    public void resize(double newHalfHeight) {
        position = position.raised(newHalfHeight - halfHeight);
        halfHeight = newHalfHeight;
    }

    @Override
    public String toString() {
        return "move " + seq + ": " + move() + ", " + physics.word + " at " + position;
    }

    public PawnState copy() {
        try {
            return (PawnState) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
