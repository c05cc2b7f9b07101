package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.ChunkTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The parts of the level, as its shapes record them: what a place is called, and which boxes are solid. */
final class Level {
    private static final int MAX_PARTS = 20_000;
    private static final int MAX_PLACES = 5;
    private static final double NEAR_CM = 1_000;
    private static final double BESIDE_CM = 200;
    /** The ground is near everything and so says little: a part counts as farther by this share of its width. */
    private static final double VAGUENESS = 0.1;

    private final Scale scale;
    private final List<Part> parts = new ArrayList<>();
    private final Map<List<String>, Part> byPeerAndId = new HashMap<>();

    Level(Scale scale) {
        this.scale = scale;
    }

    void addShapes(Rows shapes) {
        ChunkTable table = shapes.table;
        IntFunction<@Nullable String> layers = table.texts("/layer");
        IntToDoubleFunction ends = table.numbers("/endTick");
        IntFunction<@Nullable Part> reader = reader(shapes);
        for (int row = 0; row < table.size(); row++) {
            String id = shapes.id(row);
            List<String> key = List.of(table.series(row).peer(), Objects.requireNonNullElse(id, ""));
            String layer = layers.apply(row);
            boolean scenery = layer == null ? table.series(row).entity() == null : layer.equals("level");
            Part part = table.isCompletion(row) ? byPeerAndId.get(key) : scenery ? reader.apply(row) : null;
            if (part != null && !Double.isNaN(ends.applyAsDouble(row))) {
                part.endTick = (long) ends.applyAsDouble(row);
            }
            if (part != null && !table.isCompletion(row) && part.endTick > part.tick && parts.size() < MAX_PARTS) {
                parts.add(part);
                byPeerAndId.put(key, part);
            }
        }
    }

    /** A mesh with no extent may be the whole level, so it names no place. */
    private static IntFunction<@Nullable Part> reader(Rows shapes) {
        ChunkTable table = shapes.table;
        IntFunction<@Nullable String> kinds = table.texts("/shape");
        IntFunction<@Nullable String> layers = table.texts("/layer");
        IntFunction<@Nullable Point> positions = Point.column(table, "/position");
        IntFunction<@Nullable Point> extents = Point.column(table, "/extent");
        IntFunction<@Nullable Point> axes = Point.column(table, "/rotation");
        IntToDoubleFunction cosines = table.numbers("/rotation/3");
        return row -> {
            Point centre = positions.apply(row);
            Point extent = "text".equals(kinds.apply(row)) ? Point.ZERO : extents.apply(row);
            if (centre == null || extent == null) {
                return null;
            }
            var box = new Box(
                    centre,
                    extent,
                    Objects.requireNonNullElse(axes.apply(row), Point.ZERO),
                    cosines.applyAsDouble(row));
            boolean solid = "box".equals(kinds.apply(row)) && layers.apply(row) != null;
            return new Part(shapes.name(row), box, solid, table.tick(row));
        };
    }

    /** A solid box that holds the point, by more than the margin. */
    @Nullable
    Part solidAround(Point point, double margin, long tick) {
        for (Part part : parts) {
            if (part.solid && part.box.mayHold(point) && part.isThereOn(tick) && part.distanceTo(point) < -margin) {
                return part;
            }
        }
        return null;
    }

    /** The name that best says where this is, then those of the other parts beside it. */
    List<String> placesAround(Point point, long tick) {
        record Candidate(String name, double distance, double vagueness) {}
        List<Candidate> near = parts.stream()
                .filter(part -> !part.name.isEmpty() && part.isThereOn(tick))
                .map(part -> new Candidate(part.name, Math.max(0, part.distanceTo(point)), VAGUENESS * width(part)))
                .filter(part -> part.distance() <= scale.cm(NEAR_CM))
                .sorted(Comparator.comparingDouble(part -> part.distance() + part.vagueness()))
                .toList();
        return near.stream()
                .filter(part -> part.equals(near.get(0)) || part.distance() <= scale.cm(BESIDE_CM))
                .map(Candidate::name)
                .distinct()
                .limit(MAX_PLACES)
                .toList();
    }

    private double width(Part part) {
        Point extent = scale.upright(part.box.extent());
        return 2 * Math.sqrt(Math.abs(extent.x() * extent.y()));
    }

    static final class Part {
        private final String name;
        private final Box box;
        private final boolean solid;
        private final long tick;
        private long endTick = Long.MAX_VALUE;

        private Part(String name, Box box, boolean solid, long tick) {
            this.name = name;
            this.box = box;
            this.solid = solid;
            this.tick = tick;
        }

        String name() {
            return name;
        }

        double distanceTo(Point point) {
            return box.distanceTo(point);
        }

        private boolean isThereOn(long at) {
            return at >= tick && at <= endTick;
        }
    }
}
