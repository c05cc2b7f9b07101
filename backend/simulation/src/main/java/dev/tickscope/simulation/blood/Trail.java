package dev.tickscope.simulation.blood;

import dev.tickscope.simulation.skin.Landmark;
import java.util.List;

/** A reason to bleed, and the decals that it tries to leave. */
public enum Trail {
    DOWNED("downed", new Stroke(Choice.DOWNED, Trace.GROUND, Timing.DOWNED)),
    HOSTAGE(
            "hostage",
            new Stroke(Choice.HOSTAGE, Trace.GROUND, Timing.DOWNED),
            new Stroke(Choice.HOSTAGE_HEEL, Trace.GROUND, Timing.DOWNED, Landmark.LEFT_FOOT),
            new Stroke(Choice.HOSTAGE_HEEL, Trace.GROUND, Timing.DOWNED, Landmark.RIGHT_FOOT)),
    COVER("cover", new Stroke(Choice.WALL, Trace.PELVIS_TO_COVER, Timing.WALL)),
    GIB_GROUND(
            "gibGround",
            new Stroke(Choice.GIB_EXPLOSION, Trace.GROUND),
            new Stroke(Choice.GIB_EXPLOSION_SMALL, Trace.GROUND_RANDOM),
            new Stroke(Choice.GIB_EXPLOSION_SMALL, Trace.GROUND_RANDOM)),
    GIB_ALL_ROUND(
            "gibAllRound",
            new Stroke(Choice.SPLAT, Trace.FORWARD),
            new Stroke(Choice.SPLAT, Trace.LEFT),
            new Stroke(Choice.SPLAT, Trace.RIGHT),
            new Stroke(Choice.SPLAT, Trace.BACKWARD),
            new Stroke(Choice.SPLAT, Trace.UP),
            new Stroke(Choice.SPLAT, Trace.DOWN)),
    CHAINSAW_GROUND("chainsawGround", new Stroke(Choice.CHAINSAW_GROUND, Trace.MUZZLE_GROUND)),
    CHAINSAW_WALL("chainsawWall", new Stroke(Choice.CHAINSAW_WALL, Trace.BLADE, Timing.WALL)),
    GIB_IMPACT("gibImpact", new Stroke(Choice.GIB_IMPACT, Trace.GIB_IMPACT)),
    HEAD_SHOT("headShot", new Stroke(Choice.HEAD_SHOT, Trace.NECK_DIAGONAL)),
    /** The head shot's trail, when a fist burst the head. */
    HEAD_PUNCHED("headShot", new Stroke(Choice.FACE_PUNCH, Trace.FACE_PUNCH)),
    POOL("pool", new Stroke(Choice.POOL, Trace.GROUND)),
    BADLY_HURT("badlyHurt", new Stroke(Choice.BADLY_HURT, Trace.GROUND_RANDOM)),
    BULLET_HIT("bulletHit", new Stroke(Choice.BULLET_HIT, Trace.GROUND_RANDOM)),
    LIMB_BREAK("limbBreak", new Stroke(Choice.LIMB_BREAK, Trace.GROUND));

    public final String word;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    final List<Stroke> strokes;

    Trail(String word, Stroke... strokes) {
        this.word = word;
        this.strokes = List.of(strokes);
    }
}
