package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.math.Vec3;

/** A body's velocity or spin, kept as bare numbers for the same reason as its {@link Frame}. */
final class Rate {
    private double x;
    private double y;
    private double z;

    Vec3 get() {
        return new Vec3(x, y, z);
    }

    void set(Vec3 rate) {
        x = rate.x();
        y = rate.y();
        z = rate.z();
    }

    void add(Vec3 direction, double amount) {
        set(get().plus(direction, amount));
    }

    void limit(double most) {
        double length = get().length();
        if (length > most) {
            set(get().times(most / length));
        }
    }
}
