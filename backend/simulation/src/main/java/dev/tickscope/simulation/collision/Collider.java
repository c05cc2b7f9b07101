package dev.tickscope.simulation.collision;

import dev.tickscope.simulation.collision.geometry.BoxSolid;
import dev.tickscope.simulation.collision.geometry.CapsuleSolid;
import dev.tickscope.simulation.collision.geometry.CylinderSolid;
import dev.tickscope.simulation.collision.geometry.Solid;
import dev.tickscope.simulation.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable part of an actor that checks can hit. Complex checks test its bodies or its mesh if it
 * has either, and otherwise the same simple solid as other checks.
 */
public final class Collider {
    final String component;
    final Vec3 centre;
    final Solid solid;
    final Surface surface;
    final @Nullable Bodies bodies;
    final @Nullable TriangleMesh mesh;
    final boolean stopsSimpleChecks;

    private Collider(
            String component,
            Vec3 centre,
            Solid solid,
            Surface surface,
            @Nullable Bodies bodies,
            @Nullable TriangleMesh mesh,
            boolean stopsSimpleChecks) {
        this.stopsSimpleChecks = stopsSimpleChecks;
        this.component = component;
        this.centre = centre;
        this.solid = solid;
        this.surface = surface;
        this.bodies = bodies;
        this.mesh = mesh;
    }

    /** An upright capsule, sized like {@link Shape#capsule}. */
    public static Collider capsule(String component, Vec3 centre, double radius, double halfHeight) {
        double fitted = Shape.capsule(radius, halfHeight).extent().x();
        double halfAxis = halfHeight - fitted;
        return simple(component, centre, new CapsuleSolid(centre.raised(-halfAxis), centre.raised(halfAxis), fitted));
    }

    /** An axis-aligned box. */
    public static Collider box(String component, Vec3 centre, Vec3 extent) {
        Space.requireSize("a collider's extent", extent);
        return simple(component, centre, new BoxSolid(centre, extent, 0, 0));
    }

    /** An upright cylinder. */
    public static Collider cylinder(String component, Vec3 centre, double radius, double halfHeight) {
        Space.requireSize("a collider's extent", new Vec3(radius, radius, halfHeight));
        return simple(component, centre, new CylinderSolid(centre, radius, halfHeight));
    }

    private static Collider simple(String component, Vec3 centre, Solid solid) {
        Space.requirePlace("a collider's centre", centre);
        return new Collider(component, centre, solid, Surface.DEFAULT, null, null, true);
    }

    public Collider withSurface(Surface newSurface) {
        return new Collider(component, centre, solid, newSurface, bodies, mesh, stopsSimpleChecks);
    }

    /** The supplier is asked only by a complex check that comes within {@link Body#MAX_OVERHANG}. */
    public Collider withBodies(Bodies newBodies) {
        return new Collider(component, centre, solid, surface, newBodies, null, stopsSimpleChecks);
    }

    /** The mesh is relative to the centre. */
    public Collider withMesh(TriangleMesh newMesh) {
        return new Collider(component, centre, solid, surface, null, newMesh, stopsSimpleChecks);
    }

    /** Complex checks pass through it. */
    public Collider simpleOnly() {
        return withBodies(List::of);
    }

    /** Only complex checks meet it. */
    public Collider complexOnly() {
        return new Collider(component, centre, solid, surface, bodies, mesh, false);
    }
}
