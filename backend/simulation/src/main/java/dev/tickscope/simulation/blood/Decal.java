package dev.tickscope.simulation.blood;

import dev.tickscope.simulation.animation.Transform;
import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Blood on a surface.
 *
 * @param id unique on its peer
 * @param entity the pawn that left it
 * @param endTick the last tick on which it shows, unless its slot is needed sooner
 */
public record Decal(
        String id,
        String entity,
        int tick,
        int endTick,
        Trail trail,
        Stroke stroke,
        Timing.Phases phases,
        Patch patch) {
    /**
     * @param place its X lies along its length, and its Z is the surface's normal
     * @param offset from the position of the prop that it is on; null on the level
     */
    public record Patch(
            Hit hit,
            Transform place,
            double length,
            double width,
            @Nullable Vec3 offset) {}
}
