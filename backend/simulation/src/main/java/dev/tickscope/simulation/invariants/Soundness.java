package dev.tickscope.simulation.invariants;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.pawn.Command;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Stick;
import dev.tickscope.simulation.scenario.Invariant;
import dev.tickscope.simulation.world.Pawn;

/** What must hold of one pawn on the server: it is in the open, its moves end, and it claims only what it uses. */
final class Soundness {
    /** A pawn that spawns or respawns in something is given this long to be pushed out. */
    private static final double SPAWN_SECONDS = 1;

    private static final double MOVE_SECONDS = 5;
    private static final double CLAIM_SECONDS = 1;
    /** Beyond its radius, how far from the wall a pawn in cover may be. */
    private static final double CLAIM_REACH = 6;

    private final Pawn pawn;
    private final Breaches breaches;
    private boolean hasBeenFree;
    private int bornOnStep;
    private int busyTicks;
    private int absentTicks;
    private double lastHeight;

    Soundness(Pawn pawn, Breaches breaches) {
        this.pawn = pawn;
        this.breaches = breaches;
    }

    void check() {
        checkClaim();
        if (pawn.isAlive()) {
            checkSolids();
            checkMove();
        } else {
            hasBeenFree = false;
            bornOnStep = pawn.state().seq;
        }
    }

    private void checkSolids() {
        PawnState state = pawn.state();
        Shape capsule = Shape.capsule(pawn.spec().setup().radius(), state.halfHeight);
        for (Hit hit : pawn.unobservedTracer().overlaps("invariant", capsule, state.position, LEVEL | ACTORS)) {
            // A place may be reserved round a pawn that already stands at its rim, and a hostage hangs in its carrier.
            if (!Figure.Cylinder.isReserved(hit.component()) && (hit.isLevel() || !pawn.isCarried())) {
                if (hasBeenFree || state.seq - bornOnStep > ticks(SPAWN_SECONDS)) {
                    String solid = hit.isLevel() ? hit.component() : hit.actor();
                    breaches.add(
                            Invariant.INSIDE_SOLID,
                            pawn,
                            "is " + Breaches.centimetres(hit.depth()) + " inside " + solid);
                }
                return;
            }
        }
        hasBeenFree = true;
    }

    private void checkMove() {
        PawnState state = pawn.state();
        Command input = pawn.lastCommand();
        boolean handsOff = input.buttons() == 0 && input.stick().equals(Stick.CENTRED);
        // A fall off the level's edge has no end, and is no fault of a move.
        boolean dropping = state.physics == Physics.FALLING && state.position.z() < lastHeight - 1;
        boolean busy = !state.isIdle() || state.pending != null || state.physics != Physics.WALKING;
        boolean dueToEnd = !state.isIdle() && state.moveSteps < state.animationEndStep;
        lastHeight = state.position.z();
        // The server takes no steps for a client that it has not heard yet.
        busyTicks = busy && handsOff && !dropping && !dueToEnd && !isInAHold() && state.seq >= 0 ? busyTicks + 1 : 0;
        if (busyTicks > ticks(MOVE_SECONDS)) {
            String doing = !state.isIdle()
                    ? "in " + state.move()
                    : state.pending != null ? "waiting for " + state.pendingMove() : state.physics.word;
            breaches.add(
                    Invariant.ENDLESS_MOVE,
                    pawn,
                    "is still " + doing + ", " + (int) MOVE_SECONDS + " s after its last input");
        }
    }

    /** It lasts until the carrier lets go, but each of the two must still have the other. */
    private boolean isInAHold() {
        for (Pawn other : pawn.world().pawns()) {
            if ((pawn.isCarried() || other.isCarried()) && holds(pawn, other) && holds(other, pawn)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(Pawn one, Pawn other) {
        return !one.state().isIdle() && other.name().equals(one.state().running.interactionPawn());
    }

    private void checkClaim() {
        PawnState state = pawn.state();
        CoverPosition claim = state.cover;
        if (claim == null) {
            absentTicks = 0;
            return;
        }
        for (Pawn other : pawn.world().pawns()) {
            CoverPosition theirs = other.state().cover;
            if (theirs != null
                    && theirs.link() == claim.link()
                    && theirs.nearestSlot() == claim.nearestSlot()
                    && !other.name().equals(pawn.name())) {
                breaches.add(Invariant.LEAKED_CLAIM, pawn, "claims the same cover slot as " + other.name());
            }
        }
        double away = claim.location().flat().distance(state.position.flat());
        boolean gone = !pawn.isAlive();
        boolean absent = gone || (state.isIdle() && away > pawn.spec().setup().radius() + CLAIM_REACH);
        absentTicks = absent ? absentTicks + 1 : 0;
        if (absentTicks > ticks(CLAIM_SECONDS)) {
            String where = gone ? "after its death" : "from " + Breaches.centimetres(away) + " away";
            breaches.add(Invariant.LEAKED_CLAIM, pawn, "still claims a cover slot " + where);
        }
    }

    private int ticks(double seconds) {
        return pawn.world().tuning().steps(seconds);
    }
}
