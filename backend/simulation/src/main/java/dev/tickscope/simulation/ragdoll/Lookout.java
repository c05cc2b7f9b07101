package dev.tickscope.simulation.ragdoll;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.math.Numbers;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * What one ball knows of its surroundings: a corridor that a sweep found clear, and the surfaces that sweeps met. It
 * asks again only when the ball strays from the corridor by most of its radius, so the ball's centre crosses nothing
 * unseen, and most ticks need no check.
 */
final class Lookout {
    /**
     * The plane that a ball's centre must stay in front of, and where on it that was seen to be so. It holds bare
     * numbers, since fetching vectors from memory took longer than the sums.
     */
    record Wall(double x, double y, double z, double normalX, double normalY, double normalZ) {
        Wall(Vec3 seenAt, Vec3 normal) {
            this(seenAt.x(), seenAt.y(), seenAt.z(), normal.x(), normal.y(), normal.z());
        }

        Vec3 seenAt() {
            return new Vec3(x, y, z);
        }

        Vec3 normal() {
            return new Vec3(normalX, normalY, normalZ);
        }

        double gap(Vec3 centre) {
            return centre.minus(seenAt()).dot(normal());
        }

        boolean facesLike(Wall other) {
            return normal().dot(other.normal()) > SAME_NORMAL;
        }
    }

    private static final int MAX_WALLS = 4;
    private static final double SAME_NORMAL = 0.999;

    // In radii.
    /** A smaller ball is swept, so that it can slide along what it rests on. */
    private static final double CORE = 0.9;

    private static final double SLACK = 0.75;
    private static final double LEAST_LOOK = 4;
    /** A surface is trusted to go on this far from where it was seen. */
    private static final double TRUST = 2.5;

    /** A sweep goes this many times as far as the way that was asked for. */
    private static final double LOOK_AHEAD = 10;

    final List<Wall> walls = new ArrayList<>(MAX_WALLS);
    private final double radius;

    /** The last place that the ball is known to have reached without crossing anything. */
    private Vec3 safe;

    private Vec3 corridorStart;
    private Vec3 corridor = Vec3.ZERO;

    Lookout(double radius, Vec3 safe) {
        this.radius = radius;
        this.safe = safe;
        this.corridorStart = safe;
    }

    /** Finds the surfaces on the way to a place, and that those which it is about to touch really reach there. */
    void expect(Vec3 target, Scenery scenery) {
        for (int i = walls.size() - 1; i >= 0; i--) {
            Wall wall = walls.get(i);
            if (wall.gap(target) < (1 - CORE) * radius
                    && safe.minus(wall.seenAt()).alongPlane(wall.normal()).length() > TRUST * radius) {
                confirm(i, scenery);
            }
        }
        survey(inFrontOfWalls(target, 0), scenery);
    }

    /** Returns the place itself if the ball can have got there, and else where it would have been stopped. */
    Vec3 arrive(Vec3 place, Scenery scenery) {
        Vec3 reached = inFrontOfWalls(place, SLACK * radius / 2);
        survey(reached, scenery);
        reached = inFrontOfWalls(reached, SLACK * radius / 2);
        safe = isInCorridor(reached) ? reached : nearestInCorridor(reached);
        return safe;
    }

    private Vec3 inFrontOfWalls(Vec3 place, double allowedDepth) {
        Vec3 moved = place;
        for (int i = 0; i < walls.size(); i++) {
            double gap = walls.get(i).gap(moved);
            moved = gap < -allowedDepth ? moved.plus(walls.get(i).normal(), -gap) : moved;
        }
        return moved;
    }

    private void confirm(int index, Scenery scenery) {
        Wall wall = walls.remove(index);
        double reach = Math.max(0, wall.gap(safe)) + radius / 2;
        learn(scenery.sweep("ragdoll.contact", CORE * radius, safe, safe.plus(wall.normal(), -reach)));
        if (walls.stream().noneMatch(wall::facesLike)) {
            // The corridor may have been clear only thanks to that wall.
            corridorStart = safe;
            corridor = Vec3.ZERO;
        }
    }

    private void survey(Vec3 target, Scenery scenery) {
        if (isInCorridor(target)) {
            return;
        }
        Vec3 way = target.minus(safe);
        double length = way.length();
        if (length == 0) {
            return;
        }
        Vec3 look = way.times(Math.max(LOOK_AHEAD, LEAST_LOOK * radius / length));
        corridorStart = safe;
        corridor = look.times(learn(scenery.sweep("ragdoll.sweep", CORE * radius, safe, safe.plus(look))));
    }

    /** Keeps what the ball starts in, and the first thing ahead. Returns the share of the sweep that is clear. */
    private double learn(List<Hit> hits) {
        for (Hit hit : hits) {
            Wall wall = new Wall(hit.location().plus(hit.normal(), hit.depth() + (1 - CORE) * radius), hit.normal());
            walls.removeIf(wall::facesLike);
            if (walls.size() == MAX_WALLS) {
                walls.remove(0);
            }
            walls.add(wall);
            if (!hit.startedInside()) {
                return hit.time();
            }
        }
        return 1;
    }

    private boolean isInCorridor(Vec3 place) {
        return place.distance(nearestInCorridor(place)) <= SLACK * radius;
    }

    private Vec3 nearestInCorridor(Vec3 place) {
        double squared = corridor.dot(corridor);
        double along = squared == 0 ? 0 : place.minus(corridorStart).dot(corridor) / squared;
        return corridorStart.plus(corridor, Numbers.clamp(along, 0, 1));
    }
}
