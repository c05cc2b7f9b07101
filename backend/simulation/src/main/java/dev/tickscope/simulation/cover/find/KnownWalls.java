package dev.tickscope.simulation.cover.find;

import dev.tickscope.simulation.collision.geometry.Bounds;
import dev.tickscope.simulation.cover.CoverSurvey;
import dev.tickscope.simulation.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The stretches of wall that have been dealt with, by hand or by the finder, so that none gets two links. */
final class KnownWalls {
    /** A line that is this near to another, across or in height, stands for the same wall. */
    private static final double NEAR = CoverSurvey.KNEE_HEIGHT;
    /** And this parallel, as a cosine: 20 degrees. */
    private static final double PARALLEL = 0.94;

    private static final Vec3 CELL = new Vec3(512, 512, 512);

    private record Stretch(Vec3 from, Vec3 to, Vec3 normal) {
        boolean covers(Vec3 foot, Vec3 footNormal) {
            Vec3 run = to.minus(from).flat();
            double share = foot.minus(from).dot(run) / run.dot(run);
            Vec3 gap = foot.minus(from.lerp(to, share));
            return normal.dot(footNormal) >= PARALLEL
                    && share >= 0
                    && share <= 1
                    && gap.flat().length() < NEAR
                    && Math.abs(gap.z()) < NEAR;
        }
    }

    private final Map<Cell, List<Stretch>> stretches = new HashMap<>();

    void add(Vec3 from, Vec3 to, Vec3 outward) {
        Vec3 across = to.minus(from).flat().unit().right();
        Stretch stretch = new Stretch(from, to, across.dot(outward) > 0 ? across : across.times(-1));
        int pieces = (int) Math.ceil(to.minus(from).flat().length() / CELL.x());
        // A wall that was typed with a wild rise must not fill a column of cells.
        Vec3 span = to.minus(from).times(1.0 / pieces).atMost(2 * CELL.x());
        for (int piece = 0; piece < pieces; piece++) {
            Vec3 start = from.lerp(to, (double) piece / pieces);
            file(stretch, Bounds.of(start).with(start.plus(span)).grown(NEAR));
        }
    }

    private void file(Stretch stretch, Bounds bounds) {
        Cell low = Cell.of(bounds.min(), CELL);
        Cell high = Cell.of(bounds.max(), CELL);
        for (int x = low.x(); x <= high.x(); x++) {
            for (int y = low.y(); y <= high.y(); y++) {
                for (int z = low.z(); z <= high.z(); z++) {
                    stretches
                            .computeIfAbsent(new Cell(x, y, z), cell -> new ArrayList<>())
                            .add(stretch);
                }
            }
        }
    }

    boolean covers(WallLine line, double along) {
        Vec3 foot = line.foot(along);
        for (Stretch stretch : stretches.getOrDefault(Cell.of(foot, CELL), List.of())) {
            if (stretch.covers(foot, line.normal())) {
                return true;
            }
        }
        return false;
    }
}
