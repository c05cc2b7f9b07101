package dev.tickscope.simulation.world;

import dev.tickscope.simulation.collision.Bodies;
import dev.tickscope.simulation.collision.Collider;
import dev.tickscope.simulation.collision.Surface;
import dev.tickscope.simulation.decision.Figure;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What of a pawn a check can hit, in play and in a recorded world alike. */
public final class PawnColliders {
    static final String CAPSULE = "capsule";

    private static final Surface FLESH = new Surface("body", "flesh", null);

    private PawnColliders() {}

    /**
     * @param blocks whether its capsule stops other pawns
     * @param bodies null while shots cannot reach the pawn
     */
    public static List<Collider> of(
            Vec3 centre,
            double radius,
            double halfHeight,
            boolean blocks,
            @Nullable Bodies bodies,
            List<Figure> figures) {
        Collider capsule = Collider.capsule(CAPSULE, centre, radius, halfHeight).withSurface(FLESH);
        List<Collider> colliders = new ArrayList<>(1 + figures.size());
        Collider withBodies = bodies == null ? capsule.simpleOnly() : capsule.withBodies(bodies);
        colliders.add(blocks ? withBodies : withBodies.complexOnly());
        for (Figure figure : figures) {
            if (figure instanceof Figure.Cylinder reserved) {
                colliders.add(
                        Collider.cylinder(reserved.name(), reserved.centre(), reserved.radius(), reserved.halfHeight())
                                .simpleOnly());
            }
        }
        return colliders;
    }
}
