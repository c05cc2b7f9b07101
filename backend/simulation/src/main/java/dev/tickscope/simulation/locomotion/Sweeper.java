package dev.tickscope.simulation.locomotion;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.pawn.Step;
import org.jspecify.annotations.Nullable;

/** Sweeps a pawn's capsule, and stops it a skin short of what it hits. */
final class Sweeper {
    static final double SKIN = 0.1;

    private static final int MAX_PUSHES = 8;
    private static final double PARALLEL = 1e-9;

    private final Step step;
    private final Shape capsule;
    private boolean foundItselfInside;

    Sweeper(Step step) {
        this.step = step;
        this.capsule = step.capsule();
    }

    record Advance(Vec3 position, double fraction, @Nullable Hit hit) {}

    Advance sweep(String purpose, Vec3 from, Vec3 displacement) {
        Vec3 to = from.plus(displacement);
        Hit hit = step.tracer().single(purpose, capsule, from, to, LEVEL | ACTORS);
        if (hit != null && hit.startedInside()) {
            foundItselfInside |= isScenery(hit);
            hit = firstInTheWay(purpose, from, displacement);
        }
        if (hit == null) {
            return new Advance(to, 1, null);
        }
        // Backing off along the path, and not along the normal, can never enter a second solid.
        double closing = Math.max(-displacement.dot(hit.normal()), PARALLEL);
        double fraction = Math.max(0, hit.time() - SKIN / closing);
        return new Advance(from.plus(displacement, fraction), fraction, hit);
    }

    /** A pawn that overlaps something, such as a late proxy, may leave it but not go deeper. Pawns that stand on the same spot have no way out to prefer, and part freely. */
    private @Nullable Hit firstInTheWay(String purpose, Vec3 from, Vec3 displacement) {
        for (Hit hit : step.tracer().multi(purpose, capsule, from, from.plus(displacement), LEVEL | ACTORS)) {
            boolean onTheSameSpot = hit.depth() > step.setup.radius() && !isScenery(hit);
            if (!hit.startedInside() || (!onTheSameSpot && displacement.dot(hit.normal()) < -PARALLEL)) {
                return hit;
            }
        }
        return null;
    }

    boolean foundItselfInside() {
        return foundItselfInside;
    }

    /** Gets out of the level and of props, unless that is deeper than {@code maxDepth}. */
    Vec3 pushOut(Vec3 from, double maxDepth) {
        Vec3 position = from;
        for (int push = 0; push < MAX_PUSHES; push++) {
            Hit deepest = step.tracer().overlaps("pushOut", capsule, position, LEVEL | ACTORS).stream()
                    .filter(this::isScenery)
                    .findFirst()
                    .orElse(null);
            if (deepest == null) {
                return position;
            }
            if (deepest.depth() > maxDepth) {
                break;
            }
            position = position.plus(deepest.normal(), deepest.depth() + SKIN);
        }
        return from;
    }

    boolean isWalkable(Vec3 normal) {
        return normal.z() > 0 && normal.z() >= step.get(Locomotion.WALKABLE_NORMAL_Z);
    }

    private boolean isScenery(Hit hit) {
        return hit.isLevel() || step.around.propKind(hit.actor()) != null;
    }
}
