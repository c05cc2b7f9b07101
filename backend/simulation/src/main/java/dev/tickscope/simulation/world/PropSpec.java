package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.Collider;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.collision.TriangleMesh;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.PropKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actor that is a box.
 *
 * @param mesh what bullets test in place of the box, relative to its centre
 */
public record PropSpec(
        String name,
        PropKind kind,
        Vec3 centre,
        Vec3 extent,
        Surface surface,
        @Nullable TriangleMesh mesh) {

    public List<Collider> collidersAt(Vec3 position) {
        Collider box = Collider.box("box", position, extent).withSurface(surface);
        return List.of(mesh == null ? box : box.withMesh(mesh));
    }
}
