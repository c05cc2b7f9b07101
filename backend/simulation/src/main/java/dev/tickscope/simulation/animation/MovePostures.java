package dev.tickscope.simulation.animation;

import static dev.tickscope.simulation.animation.Posture.Handle.FIGURE_SHIFT;
import static dev.tickscope.simulation.animation.Posture.Handle.FIGURE_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.HEAD_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.HIPS;
import static dev.tickscope.simulation.animation.Posture.Handle.HIPS_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_ANKLE;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_FOOT_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_GRIP;
import static dev.tickscope.simulation.animation.Posture.Handle.RIFLE;
import static dev.tickscope.simulation.animation.Posture.Handle.RIFLE_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_ANKLE;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_FOOT_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_GRIP;
import static dev.tickscope.simulation.animation.Posture.Handle.SPINE_TURN;

/** The postures of the special moves. */
final class MovePostures {
    static final Posture ROADIE_RUN = Postures.feetInLine(Postures.STAND, -12)
            .with(HIPS, -12, 0, 62)
            .with(HIPS_TURN, 0, -34, 0)
            .with(SPINE_TURN, 0, -38, 0)
            .with(RIFLE, 10, 14, -24)
            .with(RIFLE_TURN, -24, -4, 0);

    /** Feet first, leaning back, with a hand out for the wall. */
    static final Posture SLIDE = Postures.STAND
            .with(HIPS, -22, 0, 27)
            .with(HIPS_TURN, 15, 24, 0)
            .with(SPINE_TURN, 15, -8, 0)
            .with(RIFLE, 10, 26, -2)
            .with(RIFLE_TURN, 15, 40, 0)
            .reaching(20, -20, 70)
            .with(RIGHT_ANKLE, -4, 20, 7)
            .with(LEFT_ANKLE, 28, -12, 9)
            .with(RIGHT_FOOT_TURN, 40, 0, 0)
            .with(LEFT_FOOT_TURN, 0, 45, 0);

    /** Shoulder first. */
    static final Posture CHARGE = Postures.JOG
            .with(HIPS, 0, 0, 70)
            .with(HIPS_TURN, 20, -12, 0)
            .with(SPINE_TURN, 45, -8, -10)
            .with(RIFLE, 6, 24, -4)
            .with(RIFLE_TURN, 70, 65, 0);

    /** The rifle is held across, against the prop. */
    static final Posture PUSH = Postures.feetInLine(Postures.STAND, -52)
            .with(HIPS, -42, 0, 65)
            .with(HIPS_TURN, 0, -42, 0)
            .with(SPINE_TURN, 0, -14, 0)
            .with(HEAD_TURN, 0, -30, 0)
            .with(RIFLE, 48, 16, -4)
            .with(RIFLE_TURN, -90, 0, 0)
            .with(RIGHT_GRIP, -4, -1, 4)
            .with(LEFT_GRIP, 36, -1, 4);

    private static final Posture SQUAT = Postures.CROUCH
            .with(HIPS, -14, 0, 34)
            .with(HIPS_TURN, 0, -22, 0)
            .with(SPINE_TURN, 0, -44, 0)
            .with(HEAD_TURN, 0, -20, 0)
            .with(RIFLE, 16, 26, -12)
            .with(RIFLE_TURN, 0, 12, 0);

    private static final Posture DIVE = Postures.feetInLine(ROADIE_RUN, -44)
            .with(HIPS, 0, 0, 60)
            .with(HIPS_TURN, 0, -60, 0)
            .with(HEAD_TURN, 0, -60, 0)
            .with(RIFLE, 24, 14, -18)
            .with(RIFLE_TURN, -70, 0, 0);

    /** Curled round the origin, so that turning the figure rolls it. */
    private static final Posture BALL = Postures.STAND
            .with(HIPS, -18, 0, -14)
            .with(HIPS_TURN, 0, -5, 0)
            .with(SPINE_TURN, 0, -80, 0)
            .with(HEAD_TURN, 0, -100, 0)
            .with(RIFLE, 16, 18, -12)
            .with(RIFLE_TURN, -90, 0, 0)
            .with(RIGHT_ANKLE, 6, 13, -32)
            .with(LEFT_ANKLE, 10, -13, -30)
            .with(RIGHT_FOOT_TURN, 8, -30, 0)
            .with(LEFT_FOOT_TURN, -8, -30, 0);

    private static final Keys EVADE_SHAPE = new Keys(Postures.JOG)
            .then(0.14, DIVE)
            .then(0.3, BALL)
            .then(0.62, BALL)
            .then(0.8, SQUAT)
            .then(1, Postures.JOG);

    static final Keys PUSH_OUT_OF_COVER = new Keys(Postures.CROUCH.with(FIGURE_TURN, 50, 0, 0))
            .then(
                    0.45,
                    Postures.STAND
                            .with(HIPS, -10, 0, 68)
                            .with(HIPS_TURN, 15, 10, 0)
                            .with(RIFLE, 10, 26, -8)
                            .with(RIFLE_TURN, 10, 35, 0)
                            .reaching(42, -14, 96)
                            .with(RIGHT_ANKLE, -36, 16, 7)
                            .with(LEFT_ANKLE, 18, -14, 7))
            .then(1, Postures.STAND);

    static final Keys COVER_SLIP = new Keys(ROADIE_RUN.with(FIGURE_TURN, 80, 0, 0))
            .then(
                    0.4,
                    ROADIE_RUN
                            .with(HIPS, -12, -6, 54)
                            .with(HIPS_TURN, 0, -26, -28)
                            .with(FIGURE_TURN, 40, 0, 0)
                            .with(RIFLE, 14, 22, -10)
                            .with(RIFLE_TURN, 0, 25, 0)
                            .reaching(14, -40, 30))
            .then(0.8, ROADIE_RUN);

    /** Root motion lifts the origin to the top of the cover, where the left hand is planted. */
    private static final Posture VAULT = Postures.STAND
            .with(HIPS, 0, 12, 28)
            .with(HIPS_TURN, 0, 10, -50)
            .with(SPINE_TURN, 0, -30, 10)
            .with(RIFLE, 20, 20, 22)
            .with(RIFLE_TURN, 0, 30, 0)
            .reaching(4, -34, 5)
            .with(RIGHT_ANKLE, 34, 58, 30)
            .with(LEFT_ANKLE, 36, 44, 14)
            .with(RIGHT_FOOT_TURN, 10, 20, -50)
            .with(LEFT_FOOT_TURN, 0, 20, -50);

    private static final Posture DROP = Postures.FALL
            .with(HIPS, -4, 0, 56)
            .with(SPINE_TURN, 0, -10, 0)
            .with(RIFLE, 6, 46, 30)
            .with(RIFLE_TURN, 10, 55, 0)
            .reaching(-14, -50, 136)
            .with(RIGHT_ANKLE, 8, 14, 12)
            .with(LEFT_ANKLE, 26, -12, 16)
            .with(RIGHT_FOOT_TURN, 8, -15, 0);

    static final Keys MANTLE_JUMP = new Keys(Postures.CROUCH.reaching(38, -20, 98))
            .then(
                    0.25,
                    Postures.FALL
                            .with(HIPS, -4, 4, 42)
                            .with(HIPS_TURN, 0, -25, -15)
                            .with(SPINE_TURN, 0, -25, 0)
                            .reaching(42, -24, 32)
                            .with(RIGHT_ANKLE, -8, 36, 8)
                            .with(LEFT_ANKLE, -22, -2, -18))
            .then(0.5, VAULT)
            .then(0.75, VAULT.reaching(-20, -32, 5))
            .then(1, DROP);

    static final Keys MANTLE_FALL = new Keys(DROP)
            .then(1, Postures.feetInLine(DROP, 6).with(HIPS, -4, 0, 77).reaching(-6, -46, 160));

    static final Keys MANTLE_LAND = new Keys(Postures.JOG
                    .with(RIFLE, 10, 38, 12)
                    .with(RIFLE_TURN, 10, 40, 0)
                    .reaching(10, -50, 120))
            .then(0.35, SQUAT.reaching(30, -18, 6))
            .then(1, Postures.STAND);

    /** Stooping from the hips, where a landing bends the knees. */
    private static final Posture STOOP = Postures.STAND
            .with(HIPS, -20, 0, 56)
            .with(HIPS_TURN, 0, -62, 0)
            .with(SPINE_TURN, 22, -44, 0)
            .with(HEAD_TURN, 0, -70, 0)
            .with(RIFLE, -12, 32, 0)
            .with(RIFLE_TURN, 10, 35, 0)
            .reaching(26, -6, 6)
            .with(RIGHT_ANKLE, -28, 16, 7);

    static final Keys PICKUP =
            new Keys(Postures.STAND).then(0.4, STOOP).then(0.55, STOOP).then(1, Postures.STAND);

    private static final Posture BURIED = Postures.feetInLine(Postures.STAND, 0)
            .with(HEAD_TURN, 0, 35, 0)
            .with(RIFLE, 10, 24, 42)
            .with(RIFLE_TURN, 0, 80, 0)
            .reaching(10, -24, 172)
            .with(FIGURE_SHIFT, 0, 0, -210);

    /** Climbs out, leaning on a hand. */
    static final Keys EMERGE = new Keys(BURIED)
            .then(0.25, BURIED.with(FIGURE_SHIFT, 0, 0, -125))
            .then(
                    0.5,
                    BURIED.with(SPINE_TURN, 0, -40, 0)
                            .with(HEAD_TURN, 0, 0, 0)
                            .with(RIFLE, 30, 26, -12)
                            .with(RIFLE_TURN, 0, 5, 0)
                            .reaching(30, -32, 85)
                            .with(FIGURE_SHIFT, 0, 0, -80))
            .then(0.78, SQUAT.reaching(30, -24, 6))
            .then(1, Postures.STAND);

    /** Shoots out, with arms and legs flung wide. */
    static final Keys EMERGE_BURST = new Keys(BURIED)
            .then(
                    0.45,
                    Postures.FALL
                            .with(SPINE_TURN, 0, 18, 0)
                            .with(HEAD_TURN, 0, 30, 0)
                            .with(RIFLE, 0, 52, 36)
                            .with(RIFLE_TURN, 60, 60, 0)
                            .reaching(-4, -54, 156)
                            .with(RIGHT_ANKLE, -8, 42, 26)
                            .with(LEFT_ANKLE, -8, -42, 26)
                            .with(FIGURE_SHIFT, 0, 0, 45))
            .then(0.75, SQUAT)
            .then(1, Postures.STAND);

    /** Buckles at the knees and falls on its back, with the hips where the feet were. */
    static final Keys DIE = new Keys(Postures.STAND)
            .then(
                    0.35,
                    Postures.CROUCH
                            .with(SPINE_TURN, 10, 20, 0)
                            .with(HEAD_TURN, 0, 30, 0)
                            .with(FIGURE_TURN, 0, 15, 0))
            .then(
                    1,
                    Postures.STAND
                            .with(HIPS, 0, 0, 0)
                            .with(SPINE_TURN, 0, -4, 8)
                            .with(HEAD_TURN, 50, 0, 0)
                            .with(RIFLE, -5, 52, -10)
                            .with(RIFLE_TURN, 90, -55, 0)
                            .reaching(-5, -52, 66)
                            .with(RIGHT_ANKLE, -4, 24, -72)
                            .with(LEFT_ANKLE, -4, -16, -62)
                            .with(RIGHT_FOOT_TURN, 35, -20, 0)
                            .with(LEFT_FOOT_TURN, -35, -30, 0)
                            .with(FIGURE_TURN, 0, 90, 0));

    private MovePostures() {}

    /** One whole turn, head over heels. */
    static Posture evade(double progress) {
        return EVADE_SHAPE.at(progress).with(FIGURE_TURN, 0, -360 * Curves.ease(progress, 0.08, 0.8), 0);
    }
}
