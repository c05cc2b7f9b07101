package dev.tickscope.simulation.bots;

import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.world.Pawn;

/** A bot's chance, which depends on the seed, its name and the tick alone. */
final class Whims {
    private final Pawn pawn;

    Whims(Pawn pawn) {
        this.pawn = pawn;
    }

    /** From 0 to 1, and the same for this many seconds on end. Bots change their minds at different times. */
    double mood(String about, double seconds) {
        Dice dice = Dice.of(pawn.world().seed(), about, pawn.name());
        int period = Math.max(1, pawn.world().tuning().steps(seconds));
        return dice.roll((pawn.world().tick() + (long) (dice.roll(-1) * period)) / period);
    }

    /** True once in this many seconds, on average. */
    boolean onceIn(String about, double seconds) {
        return mood(about, 0) * seconds * pawn.world().tuning().tickRate() < 1;
    }

    /** True on one tick in each such period. */
    boolean isTimeTo(String what, double seconds) {
        int period = Math.max(1, pawn.world().tuning().steps(seconds));
        return (pawn.world().tick() + (long) (Dice.of(0, what, pawn.name()).roll(0) * period)) % period == 0;
    }
}
