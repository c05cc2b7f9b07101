package dev.tickscope.simulation.locomotion;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Where a move ends after sliding along all that it met, and the velocity that is left. */
record Slide(Vec3 position, Vec3 velocity, boolean blocked) {
    private static final int MAX_SWEEPS = 6;
    private static final double NEGLIGIBLE = 1e-6;

    /** Walkable slopes are climbed at full level speed, and all else counts as an upright wall. */
    static Slide alongGround(Sweeper sweeper, String purpose, Vec3 from, Vec3 displacement, Vec3 velocity) {
        List<Vec3> walls = new ArrayList<>(0);
        Vec3 position = from;
        Vec3 wanted = displacement;
        Vec3 next = displacement;
        for (int sweep = 0; sweep < MAX_SWEEPS && next.length() > NEGLIGIBLE; sweep++) {
            Sweeper.Advance advance = sweeper.sweep(purpose, position, next);
            position = advance.position();
            Hit hit = advance.hit();
            if (hit == null) {
                break;
            }
            wanted = wanted.times(1 - advance.fraction());
            Vec3 normal = hit.normal();
            if (sweeper.isWalkable(normal)) {
                Vec3 level = within(walls, wanted);
                next = level.withZ(-level.dot(normal) / normal.z());
            } else {
                // A level ceiling has no side to slide along, so it stops a climb head on.
                walls.add(
                        normal.flat().length() > NEGLIGIBLE
                                ? normal.flat().unit()
                                : next.flat().unit().times(-1));
                next = within(walls, wanted);
            }
        }
        return new Slide(position, within(walls, velocity), !walls.isEmpty());
    }

    static Slide throughAir(Sweeper sweeper, Vec3 from, Vec3 displacement, Vec3 velocity, boolean falling) {
        List<Vec3> surfaces = new ArrayList<>(0);
        Vec3 position = from;
        Vec3 wanted = displacement;
        Vec3 next = displacement;
        for (int sweep = 0; sweep < MAX_SWEEPS && next.length() > NEGLIGIBLE; sweep++) {
            Sweeper.Advance advance = sweeper.sweep("move", position, next);
            position = advance.position();
            Hit hit = advance.hit();
            if (hit == null) {
                break;
            }
            surfaces.add(hit.normal());
            wanted = wanted.times(1 - advance.fraction());
            next = within(surfaces, wanted);
            if (falling && next.z() > Math.max(0, wanted.z()) && !sweeper.isWalkable(hit.normal())) {
                // Level speed is renewed on every step, so a steep face that turned it upward would launch the pawn.
                surfaces.add(hit.normal().flat().unit());
                next = within(surfaces, wanted);
            }
        }
        return new Slide(position, within(surfaces, velocity), !surfaces.isEmpty());
    }

    /**
     * The nearest motion to the wanted one that enters none of the surfaces. Clipping the wanted motion afresh, and
     * not the last slide, is what keeps a pawn still in a wide corner.
     */
    private static Vec3 within(List<Vec3> normals, Vec3 wanted) {
        if (entersNone(normals, wanted)) {
            return wanted;
        }
        Vec3 best = Vec3.ZERO;
        for (int i = 0; i < normals.size(); i++) {
            best = longerOf(best, wanted.alongPlane(normals.get(i)), normals);
            for (int j = 0; j < i; j++) {
                Vec3 crease = normals.get(i).cross(normals.get(j));
                if (crease.length() > NEGLIGIBLE) {
                    best = longerOf(best, crease.unit().times(wanted.dot(crease.unit())), normals);
                }
            }
        }
        return best;
    }

    private static Vec3 longerOf(Vec3 best, Vec3 candidate, List<Vec3> normals) {
        return candidate.length() > best.length() && entersNone(normals, candidate) ? candidate : best;
    }

    private static boolean entersNone(List<Vec3> normals, Vec3 motion) {
        for (Vec3 normal : normals) {
            if (motion.dot(normal) < -1e-9 * motion.length()) {
                return false;
            }
        }
        return true;
    }
}
