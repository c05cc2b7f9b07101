package dev.tickscope.simulation.animation;

import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import org.apache.commons.text.CaseUtils;

/** The clips that the animator plays. All are authored for the right side, and mirrored for the left. */
public enum Clip {
    STAND,
    WALK_FORWARD(Kind.LOOP, 0.6),
    WALK_BACKWARD(Kind.LOOP, 0.6),
    WALK_LEFT(Kind.LOOP, 0.6),
    WALK_RIGHT(Kind.LOOP, 0.6),
    CROUCH,
    CROUCH_FORWARD(Kind.LOOP, 0.4),
    CROUCH_BACKWARD(Kind.LOOP, 0.4),
    CROUCH_LEFT(Kind.LOOP, 0.4),
    CROUCH_RIGHT(Kind.LOOP, 0.4),
    FALL,
    DIE(Kind.ONCE, 0.6),
    AIM(Kind.UPPER_BODY, 1),

    MID_COVER_IDLE,
    MID_COVER_MOVE(Kind.LOOP, 0.4),
    MID_COVER_LEAN,
    MID_COVER_POP_UP,
    STANDING_COVER_IDLE,
    STANDING_COVER_MOVE(Kind.LOOP, 0.4),
    STANDING_COVER_LEAN,
    MID_COVER_TURN(Kind.WHOLE_BODY, 1),
    STANDING_COVER_TURN(Kind.WHOLE_BODY, 1),
    SWAP_SHOULDER(Kind.ARMS, 1),

    ROADIE_RUN(Kind.LOOP, 0.75),
    RUN_TO_MID_COVER(Kind.LOOP, 1),
    RUN_TO_STANDING_COVER(Kind.LOOP, 1),
    PUSH(Kind.LOOP, 0.35),
    EVADE(Kind.ONCE, 1),
    PUSH_OUT_OF_COVER(Kind.ONCE, 1),
    COVER_SLIP(Kind.ONCE, 1),
    MANTLE_JUMP(Kind.ONCE, 1),
    MANTLE_FALL(Kind.ONCE, 1),
    MANTLE_LAND(Kind.ONCE, 1),
    PICKUP(Kind.ONCE, 1),
    EMERGE(Kind.ONCE, 1),
    EMERGE_BURST(Kind.ONCE, 1),

    RELOAD(Kind.GESTURE, 1),
    THROW(Kind.ONCE, 1),
    MELEE(Kind.ONCE, 1),
    FACE_PUNCH(Kind.ONCE, 1),
    CHAINSAW(Kind.ONCE, 1),
    SAWN(Kind.ONCE, 1),
    DOWNED,
    CRAWL(Kind.LOOP, 0.2),
    FACE_DOWN,
    HOLD_HOSTAGE,
    DRAG_HOSTAGE(Kind.LOOP, 0.4),
    HOSTAGE;

    enum Kind {
        STILL,
        LOOP,
        ONCE,
        /** Played once, over the other clips. */
        WHOLE_BODY,
        /** Held over the other clips, from the waist up. */
        UPPER_BODY,
        /** Played once, over the other clips, on the arms and the rifle. */
        ARMS,
        /** A move's clip, played once on the arms and the rifle while the stance goes on. */
        GESTURE;

        boolean followsProgress() {
            return this == ONCE || this == GESTURE;
        }
    }

    private static final double EVADE_SLOWING = 0.45;
    private static final double FORWARD_FROM = 0.35;
    private static final double MANTLE_RISEN_BY = 0.4;
    private static final double SLIP_CLEAR_BY = 0.45;
    private static final double BLOW_LANDS_AT = 0.45;

    final Kind kind;
    /** A loop's cycle at speed factor 1. Clips that a move times last 1, so their time is its progress. */
    final double seconds;

    final String recordedName = CaseUtils.toCamelCase(name(), true, '_');

    Clip() {
        this(Kind.STILL, 1);
    }

    Clip(Kind kind, double seconds) {
        this.kind = kind;
        this.seconds = seconds;
    }

    /**
     * How far the root has come, in the pawn's frame. Each axis that the clip uses goes from 0 to exactly 1, for the
     * move to scale.
     */
    public Vec3 rootMotion(double progress, boolean mirrored) {
        double done = Numbers.clamp(progress, 0, 1);
        Vec3 motion = switch (this) {
            case EVADE -> new Vec3(done + EVADE_SLOWING * done * (1 - done), 0, 0);
            case MANTLE_JUMP -> new Vec3(Curves.ramp(done, FORWARD_FROM, 1), 0, Curves.ease(done, 0, MANTLE_RISEN_BY));
            case COVER_SLIP -> new Vec3(Curves.ramp(done, FORWARD_FROM, 1), Curves.ease(done, 0, SLIP_CLEAR_BY), 0);
            case PUSH_OUT_OF_COVER -> new Vec3(Curves.ease(done, 0, 1), 0, 0);
            case MELEE -> new Vec3(Curves.ease(done, 0, BLOW_LANDS_AT), 0, 0);
            default -> Vec3.ZERO;
        };
        return mirrored ? MannequinSkeleton.MIRROR_TABLE.mirrorMotion(motion, MannequinSkeleton.TO_PAWN) : motion;
    }
}
