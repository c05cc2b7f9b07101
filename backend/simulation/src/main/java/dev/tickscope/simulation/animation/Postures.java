package dev.tickscope.simulation.animation;

import static dev.tickscope.simulation.animation.Posture.Handle.FIGURE_SHIFT;
import static dev.tickscope.simulation.animation.Posture.Handle.FIGURE_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.HEAD_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.HIPS;
import static dev.tickscope.simulation.animation.Posture.Handle.HIPS_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_ANKLE;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_FOOT_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_GRIP;
import static dev.tickscope.simulation.animation.Posture.Handle.REACH;
import static dev.tickscope.simulation.animation.Posture.Handle.RIFLE;
import static dev.tickscope.simulation.animation.Posture.Handle.RIFLE_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_ANKLE;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_FOOT_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_GRIP;
import static dev.tickscope.simulation.animation.Posture.Handle.SPINE_TURN;

/** The postures that a pawn holds, in the open and in cover. An ankle at height 7 has its foot on the floor. */
final class Postures {
    static final Posture STAND = Posture.BLANK
            .with(HIPS, 0, 0, 80)
            .with(SPINE_TURN, 10, -4, 0)
            .with(RIFLE, 19, 9, -9)
            .with(RIFLE_TURN, -32, -22, 0)
            .with(RIGHT_GRIP, -2, 2, 0)
            .with(LEFT_GRIP, 20, -2, 1)
            .with(REACH, 25, -15, 80)
            .with(RIGHT_ANKLE, -5, 16, 7)
            .with(LEFT_ANKLE, 5, -16, 7)
            .with(RIGHT_FOOT_TURN, 14, 0, 0)
            .with(LEFT_FOOT_TURN, -8, 0, 0);

    static final Posture JOG = feetInLine(STAND, -4).with(HIPS, 0, 0, 75).with(SPINE_TURN, 8, -12, 0);

    /** One foot passes in front of the other. */
    static final Posture SIDESTEP = JOG.with(RIGHT_ANKLE, -11, 7, 7).with(LEFT_ANKLE, 9, -7, 7);

    /** The hips stay level in every posture that {@link #AIM} is laid over, or the rifle would tilt with them. */
    static final Posture CROUCH = STAND.with(HIPS, -10, 0, 46)
            .with(SPINE_TURN, 8, -34, 0)
            .with(RIFLE, 25, 9, -9)
            .with(RIFLE_TURN, -38, -16, 0)
            .with(RIGHT_ANKLE, -14, 17, 7)
            .with(LEFT_ANKLE, 10, -15, 7);

    static final Posture CROUCH_WALK = feetInLine(CROUCH, -4).with(HIPS, -10, 0, 52);

    static final Posture CROUCH_SIDESTEP =
            CROUCH_WALK.with(RIGHT_ANKLE, -14, 12, 7).with(LEFT_ANKLE, 8, -12, 7);

    static final Posture FALL = STAND.with(HIPS, 0, 0, 82)
            .with(HEAD_TURN, 0, -20, 0)
            .with(RIFLE, 14, 34, 8)
            .with(RIFLE_TURN, 10, 30, 0)
            .reaching(4, -62, 138)
            .with(RIGHT_ANKLE, -20, 15, 24)
            .with(LEFT_ANKLE, 16, -15, 32)
            .with(RIGHT_FOOT_TURN, 10, -50, 0)
            .with(LEFT_FOOT_TURN, -10, -20, 0);

    static final Posture AIM = STAND.with(SPINE_TURN, 24, -6, 0)
            .with(HEAD_TURN, 0, -4, 12)
            .with(RIFLE, 23, 11, 14)
            .with(RIFLE_TURN, 0, 0, 0);

    /** Halfway from one shoulder to the other, and so the same as its mirror image. */
    static final Posture RIFLE_UPRIGHT = STAND.with(SPINE_TURN, 0, 0, 0)
            .with(RIFLE, 30, 0, -4)
            .with(RIFLE_TURN, 0, 65, 0)
            .with(RIGHT_GRIP, 4, 6, 0)
            .with(LEFT_GRIP, 4, -6, 0)
            .with(RIGHT_ANKLE, 0, 16, 7)
            .with(LEFT_ANKLE, 0, -16, 7)
            .with(RIGHT_FOOT_TURN, 20, 0, 0)
            .with(LEFT_FOOT_TURN, -20, 0, 0);

    /** Cover postures are made for a wall 36 ahead: 96 high when it is mid cover, with its end 34 to the right. */
    static final Posture MID_COVER = alongWall(CROUCH)
            .with(HIPS, -18, 0, 31)
            .with(HIPS_TURN, 0, -18, 0)
            .with(SPINE_TURN, 6, -36, 0)
            .with(RIFLE, 24, 14, -12)
            .with(RIFLE_TURN, 4, 38, 0)
            .with(RIGHT_ANKLE, -20, 16, 7)
            .with(LEFT_ANKLE, 10, -12, 7);

    static final Posture MID_COVER_WALK = feetInLine(MID_COVER, -6)
            .with(HIPS, -20, 0, 43)
            .with(HIPS_TURN, 0, -44, 0)
            .with(RIFLE, 20, 14, -20)
            .with(RIFLE_TURN, 0, 12, 0);

    static final Posture STANDING_COVER = alongWall(STAND)
            .with(HIPS, -4, 0, 77)
            .with(SPINE_TURN, 22, -3, 0)
            .with(RIFLE, 20, 12, -2)
            .with(RIFLE_TURN, 10, 72, 0)
            .with(RIGHT_ANKLE, -14, 14, 7)
            .with(LEFT_ANKLE, 10, -10, 7);

    static final Posture STANDING_COVER_WALK = feetInLine(STANDING_COVER, -4).with(HIPS, -4, 0, 74);

    static final Posture MID_COVER_TURNING = RIFLE_UPRIGHT
            .with(HIPS, -28, 0, 29)
            .with(HIPS_TURN, 0, -16, 0)
            .with(SPINE_TURN, 0, -34, 0)
            .with(HEAD_TURN, 0, -25, 0)
            .with(RIFLE, 16, 0, -26)
            .with(RIFLE_TURN, 0, 55, 0)
            .with(RIGHT_ANKLE, -14, 18, 7)
            .with(LEFT_ANKLE, -14, -18, 7);

    static final Posture STANDING_COVER_TURNING =
            RIFLE_UPRIGHT.with(HIPS, 0, 0, 74).with(RIFLE_TURN, 0, 85, 0).with(FIGURE_SHIFT, -6, 0, 0);

    static final Posture STANDING_COVER_LEAN = AIM.with(HIPS, -6, 18, 73)
            .with(HIPS_TURN, 0, 0, 10)
            .with(SPINE_TURN, 20, -4, 22)
            .with(HEAD_TURN, 0, -4, 18)
            .with(RIFLE, 22, 20, 9)
            .with(RIGHT_ANKLE, -4, 36, 7)
            .with(LEFT_ANKLE, -2, -12, 7);

    static final Posture MID_COVER_LEAN =
            STANDING_COVER_LEAN.with(HIPS, -12, 18, 34).with(LEFT_ANKLE, -6, -8, 7);

    static final Posture MID_COVER_POP_UP = AIM.with(HIPS, -12, 0, 66)
            .with(SPINE_TURN, 24, -14, 0)
            .with(RIFLE, 25, 11, 13)
            .with(RIGHT_ANKLE, -30, 18, 7)
            .with(LEFT_ANKLE, 6, -15, 7);

    private Postures() {}

    /** Feet side by side and pointing ahead, for a stride to move. */
    static Posture feetInLine(Posture posture, double x) {
        return posture.with(RIGHT_ANKLE, x, 11, 7)
                .with(LEFT_ANKLE, x, -11, 7)
                .with(RIGHT_FOOT_TURN, 4, 0, 0)
                .with(LEFT_FOOT_TURN, -4, 0, 0);
    }

    /** Short of a quarter turn, so that a fade between the two sides turns toward the wall, as the transitions do. */
    private static Posture alongWall(Posture posture) {
        return posture.with(FIGURE_TURN, 86, 0, 0).with(FIGURE_SHIFT, 6, 0, 0);
    }
}
