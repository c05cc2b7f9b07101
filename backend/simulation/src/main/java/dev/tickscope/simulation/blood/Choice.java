package dev.tickscope.simulation.blood;

/** The strategy that says what a decal looks like: a length and a width in cm, a colour, and which way it lies. */
public enum Choice {
    HEAD_SHOT("headShot", 130, 70, true, "#a3121a"),
    SPLAT("splat", 110, 110, false, "#96101a"),
    GIB_IMPACT("gibImpact", 38, 38, false, "#8e1018"),
    CHAINSAW_WALL("chainsawWall", 90, 45, true, "#b0141c"),
    CHAINSAW_GROUND("chainsawGround", 70, 40, false, "#a8131b"),
    GIB_EXPLOSION("gibExplosion", 210, 210, false, "#850d16"),
    GIB_EXPLOSION_SMALL("gibExplosionSmall", 60, 60, false, "#9c1119"),
    WALL("wall", 60, 26, true, "#8e1018"),
    DOWNED("downed", 60, 30, true, "#870e17"),
    HOSTAGE("hostage", 50, 26, true, "#870e17"),
    HOSTAGE_HEEL("hostageHeel", 46, 9, true, "#5c1014"),
    POOL("pool", 110, 95, false, "#6e0a12"),
    FACE_PUNCH("facePunch", 90, 60, true, "#a3121a"),
    BADLY_HURT("badlyHurt", 20, 20, false, "#9c1119"),
    BULLET_HIT("bulletHit", 38, 26, true, "#ab141c"),
    LIMB_BREAK("limbBreak", 60, 60, false, "#96101a");

    public final String word;
    public final String color;
    final double length;
    final double width;

    /** Whether its length lies along the blow or the motion. The others are turned at random. */
    final boolean streak;

    Choice(String word, double length, double width, boolean streak, String color) {
        this.word = word;
        this.length = length;
        this.width = width;
        this.streak = streak;
        this.color = color;
    }
}
