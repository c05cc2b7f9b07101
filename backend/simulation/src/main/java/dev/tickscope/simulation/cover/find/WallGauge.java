package dev.tickscope.simulation.cover.find;

import static dev.tickscope.simulation.collision.CheckFlags.ACTORS;
import static dev.tickscope.simulation.collision.CheckFlags.LEVEL;
import static dev.tickscope.simulation.cover.CoverSurvey.KNEE_HEIGHT;

import dev.tickscope.simulation.collision.Hit;
import dev.tickscope.simulation.collision.Shape;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.cover.CoverSurvey;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.math.Angles;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures one place at a wall: the floor before it, how high it is, and whether a pawn fits. */
final class WallGauge {
    private static final String PURPOSE = "cover.find";
    private static final double ANKLE_HEIGHT = 20;
    /** Keeps a line off the very edge of what has exactly a limit's size. */
    private static final double HAIR = 0.01;
    /** What a pawn keeps free to its sides; twice that to the wall. */
    private static final double ELBOW_ROOM = 1;
    /** A bump in the floor that is no higher takes no room. */
    private static final double BUMP = 3;

    private static final double STEEPEST_LEAN = 45;

    private final Tracer tracer;
    private final Walker walker;
    private final double standOff;
    private final double relief;
    private final double floorTolerance;
    private final double minHeight;
    private final double standingHeight;
    private final double sinLean;
    private final double cosLean;

    WallGauge(Tracer tracer, Tuning tuning, Walker walker) {
        this.tracer = tracer;
        this.walker = walker;
        this.standOff = Math.max(tuning.get(CoverSurvey.WALL_OFFSET), walker.radius() + 2 * ELBOW_ROOM);
        this.relief = tuning.get(CoverFinder.RELIEF) + HAIR;
        this.floorTolerance = tuning.get(CoverFinder.FLOOR_TOLERANCE) + HAIR;
        this.minHeight = tuning.get(CoverFinder.MIN_HEIGHT) - HAIR;
        this.standingHeight = tuning.get(CoverSurvey.MAX_HEIGHT) + HAIR;
        double lean = Math.min(STEEPEST_LEAN, tuning.get(CoverFinder.MAX_LEAN) + HAIR);
        this.sinLean = Angles.sin(lean);
        this.cosLean = Angles.cos(lean);
    }

    boolean isUpright(Vec3 normal) {
        return !normal.isZero() && Math.abs(normal.z()) <= sinLean;
    }

    /** One for each floor on which a pawn would have this column at its knees. */
    List<WallLine> linesAt(String part, UprightFace.Column column, Vec3 normal) {
        Vec3 top = column.top().plus(normal, standOff).raised(HAIR - KNEE_HEIGHT);
        Vec3 bottom = column.bottom().plus(normal, standOff).raised(-HAIR - KNEE_HEIGHT);
        List<WallLine> lines = new ArrayList<>();
        for (Hit floor : tracer.multi(PURPOSE, Shape.LINE, top, bottom, LEVEL | ACTORS)) {
            if (isWalkable(floor)) {
                Vec3 spot = column.top()
                        .lerp(column.bottom(), floor.time())
                        .withZ(floor.location().z());
                double slope =
                        -floor.normal().dot(normal.right()) / floor.normal().z();
                lines.add(new WallLine(part, spot, normal, slope));
            }
        }
        return lines;
    }

    /** Null where the wall or the floor has left the line, or the wall is too low. */
    @Nullable
    CoverType typeAt(WallLine line, double along) {
        Hit floor = floorAt(line, along);
        if (floor == null) {
            return null;
        }
        Vec3 feet = floor.location();
        Vec3 normal = line.normal();
        Hit knee = wallAt(feet, normal, KNEE_HEIGHT);
        boolean isCover = knee != null
                && knee.normal().flat().unit().dot(normal) >= cosLean
                && feet.minus(knee.location()).dot(normal) >= standOff - ELBOW_ROOM
                && wallAt(feet, normal, ANKLE_HEIGHT) != null
                && wallAt(feet, normal, minHeight) != null;
        if (!isCover) {
            return null;
        }
        boolean isTall = wallAt(feet, normal, standingHeight) != null
                && wallAt(feet, normal, (minHeight + standingHeight) / 2) != null;
        return isTall ? CoverType.STANDING : CoverType.MID;
    }

    boolean hasRoom(WallLine line, double along) {
        Hit floor = floorAt(line, along);
        if (floor == null) {
            return false;
        }
        double radius = walker.radius() + ELBOW_ROOM;
        double slopeLift = radius * (1 / floor.normal().z() - 1);
        Vec3 centre = floor.location().raised(slopeLift + walker.halfHeight() + BUMP / 2);
        Shape capsule = Shape.capsule(radius, Math.max(1, walker.halfHeight() - BUMP / 2));
        // In rubble, what a round foot comes to rest on may be too steep, though the floor under its middle is not.
        Hit rest = tracer.single(PURPOSE, capsule, centre, centre.raised(-slopeLift - BUMP), LEVEL | ACTORS);
        return rest == null || isWalkable(rest);
    }

    Vec3 pawnCentre(WallLine line) {
        return line.spot().plus(line.normal(), standOff).raised(walker.halfHeight());
    }

    private @Nullable Hit floorAt(WallLine line, double along) {
        Vec3 feet = line.foot(along).plus(line.normal(), standOff);
        Hit floor = firstHit(feet.raised(floorTolerance), feet.raised(-floorTolerance));
        return floor != null && isWalkable(floor) ? floor : null;
    }

    private @Nullable Hit wallAt(Vec3 feet, Vec3 normal, double height) {
        double leaning = Math.abs(height - KNEE_HEIGHT) * sinLean / cosLean;
        Vec3 from = feet.raised(height);
        return firstHit(from, from.plus(normal, -standOff - relief - leaning));
    }

    private @Nullable Hit firstHit(Vec3 from, Vec3 to) {
        return tracer.single(PURPOSE, Shape.LINE, from, to, LEVEL | ACTORS);
    }

    private boolean isWalkable(Hit hit) {
        return !hit.startedInside() && hit.normal().z() > 0 && hit.normal().z() >= walker.walkableNormalZ();
    }
}
