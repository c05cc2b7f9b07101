package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Series;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Picks out the checks with which pawns move their own bodies, and shows them to the rules. */
final class Sweeps {
    /** Floor probes often use a slightly narrower body. */
    private static final double RADIUS_TOLERANCE = 0.25;

    private final Pawns pawns;
    private final Stuck stuck;
    private final Insides insides;
    private final Map<Series, Stuck.Efforts> efforts = Recent.map();

    Sweeps(Pawns pawns, Stuck stuck, Insides insides) {
        this.pawns = pawns;
        this.stuck = stuck;
        this.insides = insides;
    }

    void addChecks(Rows checks) {
        ChunkTable table = checks.table;
        IntFunction<@Nullable Point> starts = Point.column(table, "/start");
        IntFunction<@Nullable Point> ends = Point.column(table, "/end");
        IntPredicate hit = table.has("/hits/0");
        IntPredicate startedInside = table.isTrue("/hits/0/startedInside");
        IntToDoubleFunction depths = table.numbers("/hits/0/depth");
        IntFunction<@Nullable String> actors = table.texts("/hits/0/actor");
        IntFunction<@Nullable String> components = table.texts("/hits/0/component");
        for (int row : checks.inTickOrder(ofBodies(table))) {
            Point start = starts.apply(row);
            Point end = ends.apply(row);
            if (start == null || end == null) {
                continue;
            }
            efforts.computeIfAbsent(table.series(row), unused -> stuck.new Efforts())
                    .addSweep(table.tick(row), start, end, hit.test(row), () -> checks.reference(row));
            if (startedInside.test(row)) {
                String actor = Objects.requireNonNullElse(actors.apply(row), "");
                // A client often overlaps the pawns that it sees late.
                if (pawns.radius(actor) == null) {
                    String solid =
                            actor.equals("world") ? Objects.requireNonNullElse(components.apply(row), "") : actor;
                    insides.addSweep(checks.reference(row), start, solid, depths.applyAsDouble(row));
                }
            }
        }
    }

    /** One that serves a decision tries out a place where the pawn is not. */
    private IntPredicate ofBodies(ChunkTable table) {
        IntPredicate servesDecision = table.has("/cause");
        IntFunction<@Nullable String> shapes = table.texts("/shape");
        IntToDoubleFunction extents = table.numbers("/extent/0");
        return row -> {
            boolean capsule = "capsule".equals(shapes.apply(row));
            if (servesDecision.test(row) || !(capsule || "extent".equals(shapes.apply(row)))) {
                return false;
            }
            Double radius = pawns.radius(table.series(row).entity());
            return radius != null
                    && (radius.isNaN()
                            ? capsule
                            : Math.abs(extents.applyAsDouble(row) - radius) <= RADIUS_TOLERANCE * radius);
        };
    }
}
