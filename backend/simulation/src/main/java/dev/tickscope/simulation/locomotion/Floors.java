package dev.tickscope.simulation.locomotion;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Step;
import org.jspecify.annotations.Nullable;

/** Decides whether what is under a capsule can carry it. */
final class Floors {
    /** How far past an edge to look for its tread: just past it for a thin rail, then past a bevel. */
    private static final double[] TREAD_OFFSETS = {0.5, 8};

    private static final double WEDGE_REACH = 2;

    private final Step step;
    private final Sweeper sweeper;

    Floors(Step step, Sweeper sweeper) {
        this.step = step;
        this.sweeper = sweeper;
    }

    @Nullable
    Floor below(String purpose, Vec3 centre, double reach) {
        Sweeper.Advance down = sweeper.sweep(purpose, centre, Vec3.UP.times(-reach));
        Hit hit = down.hit();
        if (hit == null) {
            return null;
        }
        Hit carrier = sweeper.isWalkable(hit.normal()) ? hit : treadBeyond(hit);
        return carrier == null ? wedgedBelow(down.position(), hit) : on(carrier, down.position());
    }

    private Floor on(Hit carrier, Vec3 centre) {
        // An overlap has no one point of contact.
        double height = carrier.startedInside()
                ? centre.z() - step.state.halfHeight
                : carrier.point().z();
        return new Floor(centre, height);
    }

    /** The most that a walkable floor drops for each unit of level distance. */
    double steepestSlope() {
        double normalZ = Math.max(step.get(Locomotion.WALKABLE_NORMAL_Z), 0.1);
        return Math.sqrt(1 - normalZ * normalZ) / normalZ;
    }

    /** A round foot meets a step's edge with a steep normal, though the step itself is level. */
    private @Nullable Hit treadBeyond(Hit edge) {
        Vec3 outward = edge.normal().flat().unit().times(-1);
        for (double offset : TREAD_OFFSETS) {
            Vec3 spot = edge.point().plus(outward, offset);
            double reach = 2 * offset + 1;
            Hit tread = step.tracer()
                    .single("floor.edge", Shape.LINE, spot.raised(reach), spot.raised(-reach), LEVEL | ACTORS);
            if (tread != null && !tread.startedInside() && sweeper.isWalkable(tread.normal())) {
                return tread;
            }
        }
        return null;
    }

    /** A steep face carries a pawn that cannot slide down it: at its foot, or in a crease. */
    private @Nullable Floor wedgedBelow(Vec3 centre, Hit face) {
        Vec3 downhill = Vec3.UP.times(-1).alongPlane(face.normal()).unit();
        Sweeper.Advance slid = sweeper.sweep("floor.wedge", centre, downhill.times(WEDGE_REACH));
        Hit stop = slid.hit();
        if (stop == null) {
            return null;
        }
        if (sweeper.isWalkable(stop.normal())) {
            return on(stop, slid.position());
        }
        return holds(face.normal().cross(stop.normal()).unit(), slid.position()) ? on(face, centre) : null;
    }

    /** Whether a crease is as gentle as a floor, or ends just below. */
    private boolean holds(Vec3 crease, Vec3 centre) {
        Vec3 downhill = crease.z() > 0 ? crease.times(-1) : crease;
        return -downhill.z() <= steepestSlope() * downhill.flat().length()
                || sweeper.sweep("floor.wedge", centre, downhill.times(WEDGE_REACH))
                                .hit()
                        != null;
    }
}
