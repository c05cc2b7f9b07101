package dev.tickscope.simulation.cover.find;

import static dev.tickscope.simulation.tuning.Setting.Unit.CENTIMETRES;
import static dev.tickscope.simulation.tuning.Setting.Unit.DEGREES;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.simulation.collision.LevelPart;
import dev.tickscope.simulation.collision.Tracer;
import dev.tickscope.simulation.collision.Triangle;
import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.cover.CoverMap;
import dev.tickscope.simulation.cover.CoverSurvey;
import dev.tickscope.simulation.cover.CoverType;
import dev.tickscope.simulation.cover.CoverWall;
import dev.tickscope.simulation.math.Vec3;
import dev.tickscope.simulation.tuning.Setting;
import dev.tickscope.simulation.tuning.Tuning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;

/**
 * Finds the walls of a level that give cover. A triangle only suggests a place and a direction; from there the wall is
 * followed with checks, so it does not matter how it was cut into boxes or triangles, nor which way those face.
 */
public final class CoverFinder {
    static final Setting MIN_HEIGHT =
            CENTIMETRES.setting("findCover.minHeight", 70, "A lower wall hides no crouching pawn.");
    static final Setting MIN_WIDTH = CENTIMETRES.setting(
            "findCover.minWidth", 80, "Never less than two end insets. Too low, and the ends of walls become cover.");
    static final Setting MAX_LEAN = DEGREES.setting(
            "findCover.maxLean", 12, "How far a wall may lean from upright, or turn from its link. At most 45.");
    static final Setting RELIEF = CENTIMETRES.setting(
            "findCover.relief", 16, "How far behind its link's line a wall may lie, in a niche or under a ledge.");
    static final Setting FLOOR_TOLERANCE = CENTIMETRES.setting(
            "findCover.floorTolerance", 10, "A link ends where the floor leaves its straight line by more.");

    /** Shares of the relief by which a line is moved out, in turn, where trim on the wall leaves no room. */
    private static final double[] STAND_OFFS = {0.25, 0.5, 1};

    private static final int MAX_COLUMNS = 4_000_000;
    /** By quarter turns of yaw. */
    private static final List<String> SIDES = List.of("north", "east", "south", "west");

    private final Tuning tuning;
    private final WallGauge gauge;
    private final PlayArea playArea;
    private final KnownWalls known = new KnownWalls();
    private final List<CoverWall> walls = new ArrayList<>();
    private final Map<String, Integer> usesOfName = new HashMap<>();

    private CoverFinder(Tuning tuning, WallGauge gauge, PlayArea playArea, List<CoverWall> placed) {
        this.tuning = tuning;
        this.gauge = gauge;
        this.playArea = playArea;
        for (CoverWall wall : placed) {
            walls.add(wall);
            usesOfName.put(wall.name(), 1);
            known.add(wall.from(), wall.to(), Vec3.ofYaw(wall.facing()).times(-1));
        }
    }

    /**
     * What is searched.
     *
     * @param tracer asks a world of the parts
     * @param parts the level's, and its fixed props
     * @param starts the centres of pawns where they start or may spawn
     */
    public record Site(Tracer tracer, List<LevelPart> parts, List<Vec3> starts) {}

    /** The placed walls as they are, then those that were found. */
    public static List<CoverWall> complete(List<CoverWall> placed, Site site, Walker walker, Tuning tuning) {
        WallGauge gauge = new WallGauge(site.tracer(), tuning, walker);
        List<UprightFace> faces = uprightFaces(site.parts(), gauge);
        Bounds bounds = site.parts().stream()
                .map(LevelPart::bounds)
                .reduce(Bounds::with)
                .orElse(Bounds.of(Vec3.ZERO));
        CoverFinder finder = new CoverFinder(tuning, gauge, new PlayArea(site.tracer(), bounds, site.starts()), placed);
        finder.search(faces);
        return finder.walls;
    }

    /** The widest come first, so that a wall takes its line and its name from its main face. */
    private static List<UprightFace> uprightFaces(List<LevelPart> parts, WallGauge gauge) {
        List<UprightFace> faces = new ArrayList<>();
        for (LevelPart part : parts) {
            for (Triangle triangle : part.triangles()) {
                if (gauge.isUpright(triangle.normal())) {
                    faces.add(UprightFace.of(part.name(), triangle));
                }
            }
        }
        faces.removeIf(face -> face.width() < UprightFace.MIN_WIDTH);
        if (faces.stream().mapToLong(UprightFace::columnCount).sum() > MAX_COLUMNS) {
            throw new InvalidInputException("the level has too much wall to search: its upright triangles need over "
                    + MAX_COLUMNS + " probes; check its scale, or place cover by hand");
        }
        faces.sort(Comparator.comparingDouble(face -> -face.width()));
        return faces;
    }

    private void search(List<UprightFace> faces) {
        List<WallLine> cramped = new ArrayList<>();
        for (UprightFace face : faces) {
            for (int index = 0; index < face.columnCount(); index++) {
                UprightFace.Column column = face.column(index);
                for (Vec3 normal : List.of(face.normal(), Vec3.ZERO.minus(face.normal()))) {
                    for (WallLine line : gauge.linesAt(face.part(), column, normal)) {
                        if (!settle(line)) {
                            cramped.add(line);
                        }
                    }
                }
            }
        }
        for (double share : STAND_OFFS) {
            for (WallLine line : cramped) {
                settle(line.movedOut(share * tuning.get(RELIEF)));
            }
        }
    }

    /** Follows the wall if it is new cover. False if all that it lacks is room for a pawn. */
    private boolean settle(WallLine line) {
        CoverType type = known.covers(line, line.start()) ? null : gauge.typeAt(line, line.start());
        if (type == null) {
            return true;
        }
        if (!gauge.hasRoom(line, line.start())) {
            return false;
        }
        double first = end(line, type, -1);
        double last = end(line, type, 1);
        if (last - first >= Math.max(1, Math.max(tuning.get(MIN_WIDTH), 2 * tuning.get(CoverSurvey.END_INSET)))) {
            known.add(line.foot(first), line.foot(last), line.normal());
            if (playArea.contains(gauge.pawnCentre(line))) {
                keep(line, type, first, last);
            }
        }
        return true;
    }

    /** The last slot is an inset short of the end, so the wall may run on that far past the last place with room. */
    private double end(WallLine line, CoverType type, int direction) {
        DoublePredicate goesOn = along -> !known.covers(line, along) && gauge.typeAt(line, along) == type;
        double lastWithRoom = Edge.of(
                goesOn.and(along -> gauge.hasRoom(line, along)),
                line.start(),
                line.start() + direction * CoverWall.MAX_WIDTH);
        return Edge.of(goesOn, lastWithRoom, lastWithRoom + direction * tuning.get(CoverSurvey.END_INSET));
    }

    private void keep(WallLine line, CoverType type, double first, double last) {
        if (walls.size() == CoverMap.MAX_LINKS) {
            throw new InvalidInputException("the level has more than " + CoverMap.MAX_LINKS
                    + " cover links; raise findCover.minWidth, or place cover by hand");
        }
        String name = line.part() + " "
                + SIDES.get(Math.floorMod(Math.round(line.normal().yaw() / 90), SIDES.size())) + " side";
        int use = usesOfName.merge(name, 1, Integer::sum);
        double facing = line.normal().times(-1).yaw();
        walls.add(new CoverWall(use == 1 ? name : name + " " + use, type, line.foot(first), line.foot(last), facing));
    }
}
