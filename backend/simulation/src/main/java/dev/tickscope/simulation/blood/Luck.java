package dev.tickscope.simulation.blood;

import dev.tickscope.simulation.math.Dice;
import dev.tickscope.simulation.math.Vec3;

/** The random numbers of one effect. They depend on the seed, purpose, entity and tick, and on no other effect. */
public final class Luck {
    private final Dice dice;
    private long draw;

    public Luck(long seed, String purpose, String entity, int tick) {
        this.dice = Dice.of(seed, purpose, entity);
        this.draw = (long) tick << 16;
    }

    public double between(double least, double most) {
        return least + (most - least) * dice.roll(draw++);
    }

    /** Anywhere in a level disc of radius 1. */
    Vec3 inDisc() {
        return Vec3.ofYaw(between(0, 360)).times(Math.sqrt(between(0, 1)));
    }

    /** From -1 to 1 on each axis. */
    public Vec3 inCube() {
        return new Vec3(between(-1, 1), between(-1, 1), between(-1, 1));
    }
}
