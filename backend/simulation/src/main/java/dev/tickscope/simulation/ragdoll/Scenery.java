package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;

/** What bodies collide with. */
@FunctionalInterface
public interface Scenery {
    /** All that a ball meets on its way, in order. */
    List<Hit> sweep(String purpose, double radius, Vec3 from, Vec3 to);
}
