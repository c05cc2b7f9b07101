package dev.tickscope.simulation.moves;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.FACTOR;
import static dev.tickscope.simulation.tuning.Setting.Unit.FRACTION;
import static dev.tickscope.simulation.tuning.Setting.Unit.SECONDS;

import dev.tickscope.simulation.cover.CoverAction;
import dev.tickscope.simulation.cover.CoverLink;
import dev.tickscope.simulation.cover.CoverPosition;
import dev.tickscope.simulation.locomotion.Locomotion;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.MoveRequest;
import dev.tickscope.simulation.pawn.PawnState;
import dev.tickscope.simulation.pawn.Physics;
import dev.tickscope.simulation.pawn.Step;
import dev.tickscope.simulation.tuning.Setting;

/** Being in cover, which is a state of the controller and no special move. */
public final class InCover {
    public static final Setting SPEED_FACTOR =
            FACTOR.setting("cover.speedFactor", 0.7, "Of ground speed, along cover.");
    public static final Setting END_REACH =
            CENTIMETRES.setting("cover.endReach", 10, "This near to a link's last slot counts as at its end.");
    static final Setting DEAD_ZONE = FRACTION.setting(
            "cover.deadZone", 0.25, "Less sideways stick is ignored. Too low, and a push at the wall drifts along it.");
    static final Setting STICK_AWAY =
            FRACTION.setting("cover.stickAway", 0.6, "How far from the wall the stick must point to break from cover.");
    static final Setting BREAK_TIME = SECONDS.setting(
            "cover.breakTime", 0.2, "How long it must do so. Too short, and turning round leaves cover.");
    static final Setting LEASH =
            CENTIMETRES.setting("cover.leash", 40, "A pawn that is farther from its place has lost cover.");

    /** What a pawn that is wider than the slots allow keeps from the wall. */
    private static final double WALL_GAP = 2;

    private InCover() {}

    /** The level way from a point to where this pawn stands at a cover position. */
    static Vec3 offset(Step step, CoverPosition cover, Vec3 from) {
        double extra = step.setup.radius()
                + WALL_GAP
                - step.around.cover().linkOf(cover).wallOffset();
        return cover.location()
                .plus(cover.normal(), Math.max(0, extra))
                .minus(from)
                .flat();
    }

    /** Leaves cover when the player pulls away from it, or the pawn or the cover is no longer there. */
    public static void think(Step step, MoveMachine machine) {
        PawnState state = step.state;
        CoverPosition cover = state.cover;
        if (cover == null || !isSettled(state)) {
            state.stickAwaySteps = 0;
        } else if (state.physics != Physics.WALKING
                || step.around.cover().gone().contains(cover.link())
                || offset(step, cover, state.position).length() > step.get(LEASH)) {
            state.cover = null;
        } else if (step.stick().dot(cover.normal()) < step.get(STICK_AWAY)) {
            state.stickAwaySteps = 0;
        } else if (state.stickAwaySteps++ >= step.tuning.steps(BREAK_TIME)) {
            machine.force(MoveRequest.of(PushOutOfCover.NAME), "the stick was held away from the wall");
            // A class without that move must still get out.
            state.cover = null;
        }
    }

    /** The pawn moves along the link with no inertia, and stops at its ends and short of a claimed slot. */
    public static void steer(Step step) {
        PawnState state = step.state;
        CoverPosition cover = state.cover;
        if (cover == null || !isSettled(state)) {
            return;
        }
        CoverLink link = step.around.cover().linkOf(cover);
        double sideways = step.stick().dot(cover.tangent());
        CoverPosition next = cover;
        if (Math.abs(sideways) >= step.get(DEAD_ZONE) && state.coverAction == CoverAction.NONE) {
            state.facingLeft = sideways < 0;
            double stride = sideways * step.tuning.perStep(Locomotion.GROUND_SPEED) * state.speedFactor;
            next = unlessClaimed(step, cover, link.positionAt(link.along(cover.location()) + stride));
        }
        step.wantedYaw = cover.towardWall().yaw();
        step.driveBy(offset(step, next, state.position)
                .atMost(step.tuning.perStep(Locomotion.GROUND_SPEED) * Math.max(1, state.speedFactor)));
    }

    /** The cover position follows the pawn, which something may have blocked. */
    public static void moved(Step step) {
        PawnState state = step.state;
        CoverPosition cover = state.cover;
        if (cover != null && isSettled(state)) {
            CoverLink link = step.around.cover().linkOf(cover);
            state.cover = unlessClaimed(step, cover, link.positionAt(link.along(state.position)));
        }
    }

    private static CoverPosition unlessClaimed(Step step, CoverPosition current, CoverPosition next) {
        boolean free = next.nearestSlot() == current.nearestSlot()
                || step.around.claimant(next.link(), next.nearestSlot()) == null;
        return free ? next : current;
    }

    private static boolean isSettled(PawnState state) {
        return state.isIdle() || HandsMove.isRunningIn(state);
    }
}
