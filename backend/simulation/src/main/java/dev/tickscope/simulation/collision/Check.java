package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.math.Vec3;

/**
 * A question put to the world.
 *
 * @param purpose what it is for, such as {@code floor} or {@code mantle.landing}
 * @param flags bits of {@link CheckFlags}
 * @param overlap whether it is a point check, which asks what the shape overlaps at {@code start}
 */
public record Check(
        String asker,
        String askerComponent,
        String purpose,
        Shape shape,
        Vec3 start,
        Vec3 end,
        int flags,
        boolean overlap) {
    public Check {
        Space.requirePlace("a check's start", start);
        Space.requirePlace("a check's end", end);
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
