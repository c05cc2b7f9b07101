package dev.tickscope.simulation.damage;

/** What hurt a pawn. */
public enum DamageType {
    RIFLE("rifle"),
    SHOTGUN("shotgun"),
    GRENADE("grenade"),
    MELEE("melee"),
    FACE_PUNCH("facePunch"),
    CHAINSAW("chainsaw"),
    BLEED_OUT("bleedOut"),
    WORLD("world");

    public final String word;

    DamageType(String word) {
        this.word = word;
    }

    /** Whether a death by it leaves no whole body to play an animation, with gore on or off. */
    public boolean tearsApart() {
        return this == SHOTGUN || this == GRENADE || this == CHAINSAW;
    }
}
