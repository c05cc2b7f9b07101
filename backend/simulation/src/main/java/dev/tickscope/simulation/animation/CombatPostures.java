package dev.tickscope.simulation.animation;

import static dev.tickscope.simulation.animation.Posture.Handle.FIGURE_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.HEAD_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.HIPS;
import static dev.tickscope.simulation.animation.Posture.Handle.HIPS_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_ANKLE;
import static dev.tickscope.simulation.animation.Posture.Handle.LEFT_FOOT_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.REACH;
import static dev.tickscope.simulation.animation.Posture.Handle.RIFLE;
import static dev.tickscope.simulation.animation.Posture.Handle.RIFLE_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_ANKLE;
import static dev.tickscope.simulation.animation.Posture.Handle.RIGHT_FOOT_TURN;
import static dev.tickscope.simulation.animation.Posture.Handle.SPINE_TURN;

import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;

/** The postures of fighting, and of losing a fight. */
final class CombatPostures {
    private static final Posture LUNGE =
            Postures.STAND.with(HIPS, 2, 0, 68).with(RIGHT_ANKLE, -34, 16, 7).with(LEFT_ANKLE, 28, -14, 7);

    static final Keys MELEE = new Keys(Postures.STAND)
            .then(0.25, LUNGE.with(SPINE_TURN, 55, 4, 0).with(RIFLE, 4, 26, 14).with(RIFLE_TURN, 70, 50, 0))
            .then(
                    0.45,
                    LUNGE.with(SPINE_TURN, -30, -26, 0).with(RIFLE, 44, 2, 2).with(RIFLE_TURN, -75, 10, 0))
            .then(
                    0.6,
                    LUNGE.with(SPINE_TURN, -45, -22, 0).with(RIFLE, 34, -12, -6).with(RIFLE_TURN, -105, -10, 0))
            .then(1, Postures.STAND);

    private static final Posture OVER_THE_DOWNED = LUNGE.with(HIPS, -4, 0, 46)
            .with(HIPS_TURN, 0, -30, 0)
            .with(HEAD_TURN, 0, -45, 0)
            .with(RIFLE, -6, 28, -10)
            .with(RIFLE_TURN, 20, 10, 0);

    static final Keys FACE_PUNCH = new Keys(Postures.STAND)
            .then(0.28, OVER_THE_DOWNED.with(SPINE_TURN, -35, 0, 0).reaching(0, -30, 118))
            .then(0.45, OVER_THE_DOWNED.with(SPINE_TURN, 35, -40, 0).reaching(62, -2, 32))
            .then(0.65, OVER_THE_DOWNED.with(SPINE_TURN, 35, -40, 0).reaching(60, -2, 30))
            .then(1, Postures.STAND);

    private static final Posture MAGAZINE_UP =
            Postures.STAND.with(RIFLE, 22, 12, -6).with(RIFLE_TURN, -12, 40, -30);

    /** It fades in from the arms of any stance, so it neither begins nor ends as one. */
    static final Keys RELOAD = new Keys(MAGAZINE_UP)
            .then(0.2, MAGAZINE_UP)
            .then(0.45, MAGAZINE_UP.reaching(10, -6, 72))
            .then(0.7, MAGAZINE_UP.reaching(30, 4, 102))
            .then(0.85, MAGAZINE_UP);

    private static final Posture RIFLE_ASIDE = Postures.STAND
            .with(RIFLE, 6, 26, -22)
            .with(RIFLE_TURN, 5, -30, 0)
            .with(RIGHT_ANKLE, 24, 15, 7)
            .with(LEFT_ANKLE, -26, -16, 7);

    static final Keys THROW = new Keys(Postures.STAND)
            .then(
                    0.3,
                    RIFLE_ASIDE
                            .with(HIPS, -10, 0, 71)
                            .with(SPINE_TURN, -50, 16, 0)
                            .reaching(-58, -26, 132))
            .then(
                    0.55,
                    RIFLE_ASIDE
                            .with(HIPS, 8, 0, 71)
                            .with(SPINE_TURN, 30, -20, 0)
                            .reaching(66, -10, 136))
            .then(1, Postures.STAND);

    static final Keys CHAINSAW = new Keys(Postures.STAND)
            .then(0.15, LUNGE.with(SPINE_TURN, 10, 8, 0).with(RIFLE, 30, 8, 30).with(RIFLE_TURN, -8, 55, 0))
            .then(
                    0.25,
                    LUNGE.with(HIPS, 14, 0, 68)
                            .with(SPINE_TURN, 8, -14, 0)
                            .with(RIFLE, 42, 6, 18)
                            .with(RIFLE_TURN, -6, 18, 0))
            .then(
                    0.7,
                    LUNGE.with(HIPS, 14, 0, 60)
                            .with(SPINE_TURN, 4, -32, 0)
                            .with(RIFLE, 40, 2, -10)
                            .with(RIFLE_TURN, -6, -12, 0))
            .then(1, Postures.STAND);

    private static final Posture REELING = Postures.STAND
            .with(HIPS, 6, 0, 74)
            .with(SPINE_TURN, 0, 26, 0)
            .with(HEAD_TURN, 0, 40, 0)
            .with(RIFLE, 2, 50, 8)
            .with(RIFLE_TURN, 70, 30, 0)
            .reaching(-4, -62, 134);

    static final Keys SAWN = new Keys(Postures.STAND)
            .then(0.25, REELING)
            .then(1, REELING.with(HIPS, 8, 0, 64).with(SPINE_TURN, 0, 36, 10));

    /** On hands and knees. */
    static final Posture DOWNED = Postures.STAND
            .with(HIPS, -24, 0, 40)
            .with(HIPS_TURN, 0, -78, 0)
            .with(SPINE_TURN, 0, 0, 0)
            .with(HEAD_TURN, 0, -25, 0)
            .with(RIFLE, 26, 20, -38)
            .with(RIFLE_TURN, -20, 0, -80)
            .reaching(32, -20, 6)
            .with(RIGHT_ANKLE, -62, 14, 10)
            .with(LEFT_ANKLE, -62, -14, 10)
            .with(RIGHT_FOOT_TURN, 0, -120, 0)
            .with(LEFT_FOOT_TURN, 0, -120, 0);

    static final Posture FACE_DOWN = Postures.STAND
            .with(HIPS, 0, 0, 0)
            .with(SPINE_TURN, 0, 0, 0)
            .with(HEAD_TURN, 60, 0, 0)
            .with(RIFLE, 4, 40, 34)
            .with(RIFLE_TURN, 90, 50, 0)
            .reaching(4, -40, 80)
            .with(RIGHT_ANKLE, 0, 18, -74)
            .with(LEFT_ANKLE, 0, -22, -70)
            .with(RIGHT_FOOT_TURN, 0, -60, 0)
            .with(LEFT_FOOT_TURN, 0, -60, 0)
            .with(FIGURE_TURN, 0, -90, 0);

    /** The left arm is round the hostage's neck, and the gun is past its shoulder. */
    static final Posture HOLD_HOSTAGE = Postures.JOG
            .with(SPINE_TURN, 0, -2, 0)
            .with(RIFLE, 30, 26, 12)
            .with(RIFLE_TURN, 0, 0, 0)
            .reaching(42, 2, 116);

    static final Posture HOSTAGE = Postures.STAND
            .with(HIPS, 6, 0, 74)
            .with(HIPS_TURN, 0, 12, 0)
            .with(SPINE_TURN, 0, 2, 0)
            .with(HEAD_TURN, 0, -15, 20)
            .with(RIFLE, 6, 24, -46)
            .with(RIFLE_TURN, 0, -75, 0)
            .reaching(12, -6, 116)
            .with(RIGHT_ANKLE, 24, 12, 9)
            .with(LEFT_ANKLE, 20, -12, 9)
            .with(RIGHT_FOOT_TURN, 15, 25, 0)
            .with(LEFT_FOOT_TURN, -15, 25, 0);

    private static final double CRAWL_SWING = 13;

    private CombatPostures() {}

    /** Each hand moves with the opposite knee. */
    static Posture crawl(double progress) {
        Vec3 swing = new Vec3(CRAWL_SWING * Angles.sin(360 * progress), 0, 0);
        return DOWNED.plus(REACH, swing)
                .plus(RIGHT_ANKLE, swing)
                .plus(RIFLE, swing.times(-1))
                .plus(LEFT_ANKLE, swing.times(-1));
    }
}
