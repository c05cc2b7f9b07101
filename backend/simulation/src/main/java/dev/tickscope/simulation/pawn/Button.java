package dev.tickscope.simulation.pawn;

import java.util.Locale;

/** A set of buttons is an int with each one's {@link #bit}. */
public enum Button {
    ACTION(0x01),
    AIM(0x02),
    FIRE(0x04),
    MELEE(0x08),
    CHAINSAW(0x10),
    RELOAD(0x20),
    USE(0x40),
    GRENADE(0x80),
    CROUCH(0x100),
    TELEPORT(0x200);

    public final int bit;
    public final String word = name().toLowerCase(Locale.ROOT);

    Button(int bit) {
        this.bit = bit;
    }

    public boolean isIn(int buttons) {
        return (buttons & bit) != 0;
    }
}
