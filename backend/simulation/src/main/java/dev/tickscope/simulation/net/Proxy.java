package dev.tickscope.simulation.net;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.moves.MoveMachine;
import dev.tickscope.simulation.moves.RunToCover;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import dev.tickscope.simulation.world.Pawn;

/** A client's copy of a pawn that it does not control. It is never simulated: it takes what the server says. */
final class Proxy {
    static final Setting SMOOTH_TIME = SECONDS.setting(
            "net.smoothTime",
            0.1,
            "How long a proxy's drawn position takes to catch up. Too long, and it is drawn far behind.");
    static final Setting SNAP_DISTANCE = CENTIMETRES.setting("net.snapDistance", 384, "A longer jump is not smoothed.");

    private final Pawn pawn;
    private final int index;
    private final Tuning tuning;
    private int smoothingStepsLeft;

    /** @param index the pawn's, in the scenario's order */
    Proxy(Pawn pawn, int index) {
        this.pawn = pawn;
        this.index = index;
        this.tuning = pawn.world().tuning();
    }

    void take(Snapshot snapshot) {
        if (pawn.vitals().destroyed()) {
            return;
        }
        ProxyState replicated = snapshot.pawns().get(index);
        Vec3 jump = pawn.state().position.minus(replicated.position());
        if (!jump.isZero()) {
            Vec3 offset = pawn.displayOffset().plus(jump);
            pawn.setDisplayOffset(jump.length() > tuning.get(SNAP_DISTANCE) ? Vec3.ZERO : offset);
            smoothingStepsLeft = tuning.steps(SMOOTH_TIME);
        }
        pawn.edit((step, machine) -> {
            followMove(step, machine, replicated);
            copy(replicated, step.state, step.around.cover());
        });
    }

    /** Runs once a tick, after its packets. */
    void smooth() {
        pawn.setDisplayOffset(
                smoothingStepsLeft <= 1 ? Vec3.ZERO : pawn.displayOffset().times(1 - 1.0 / smoothingStepsLeft));
        smoothingStepsLeft = Math.max(0, smoothingStepsLeft - 1);
    }

    private static void followMove(Step step, MoveMachine machine, ProxyState replicated) {
        PawnState state = step.state;
        ProxyState.Move move = replicated.move();
        ProxyState.Cover cover = replicated.cover();
        state.pending = null;
        // A dead pawn is refused every move, and this one may have respawned since.
        state.diedDuring = null;
        if (move != null) {
            if (state.isDoing(move.request().move()) && move.steps() < state.moveSteps) {
                machine.force(MoveRequest.END, "the server has begun it anew");
            }
            if (!state.isDoing(move.request().move())) {
                machine.force(move.request(), "the server replicated it");
            }
        } else if (cover != null && (cover.slidingIn() || state.cover == null)) {
            CoverMap map = step.around.cover();
            MoveRequest slide = RunToCover.into(map.unpack(cover.packedPosition()), map);
            if (!state.isDoing(slide.move())) {
                machine.force(slide, "the server replicated its cover");
            }
        } else if (!state.isIdle()) {
            machine.force(MoveRequest.END, "the server says that it is over");
        }
    }

    private static void copy(ProxyState from, PawnState to, CoverMap map) {
        to.seq = from.seq();
        to.position = from.position();
        to.velocity = from.velocity();
        to.yaw = from.yaw();
        to.halfHeight = from.halfHeight();
        to.physics = from.physics();
        to.speedFactor = from.speedFactor();
        to.crouched = from.crouched();
        to.combatStepsLeft = from.inCombat() ? 1 : 0;
        to.viewYaw = from.viewYaw();
        to.viewPitch = from.viewPitch();
        to.aim = from.aim();
        to.animation = from.animation();
        to.diedDuring = from.diedDuring();
        ProxyState.Move move = from.move();
        if (move != null && to.isDoing(move.request().move())) {
            to.plan = move.plan();
            to.moveSteps = move.steps();
            to.phase = move.phase();
        }
        ProxyState.Cover cover = from.cover();
        to.cover = cover == null ? null : map.unpack(cover.packedPosition());
        to.coverAction = cover == null ? CoverAction.NONE : cover.action();
        to.facingLeft = cover != null && cover.facingLeft();
    }
}
