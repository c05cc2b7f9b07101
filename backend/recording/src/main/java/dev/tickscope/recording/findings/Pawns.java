package dev.tickscope.recording.findings;

import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Series;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows each pawn through its states, on the peers that move it, and shows them to the rules. */
final class Pawns {
    /** Looking through the level is slow, and a pawn's centre is never in a solid for just a moment. */
    private static final double SOLID_CHECK_SECONDS = 0.25;

    private final Jumps jumps;
    private final Stuck stuck;
    private final Insides insides;
    private final long solidCheckTicks;
    private final Map<Series, Trail> trails = Recent.map();
    private final Map<@Nullable String, Double> radii = Recent.map();
    private final Map<Series, Queue<Occurrence>> unplaced = new HashMap<>();

    Pawns(Scale scale, Jumps jumps, Stuck stuck, Insides insides) {
        this.jumps = jumps;
        this.stuck = stuck;
        this.insides = insides;
        solidCheckTicks = scale.ticks(SOLID_CHECK_SECONDS);
    }

    /** Null unless the entity is a pawn, and NaN when its states have no extent. */
    @Nullable
    Double radius(@Nullable String entity) {
        return radii.get(entity);
    }

    /** Each is given the position that its pawn had just before, as the states go by. */
    void place(Stream<Occurrence> occurrences) {
        occurrences
                .filter(occurrence -> occurrence.position == null)
                .forEach(occurrence -> unplaced.computeIfAbsent(
                                new Series(occurrence.record.peer(), occurrence.record.entity()),
                                unused -> new PriorityQueue<>(Comparator.comparingLong(each -> each.record.tick())))
                        .add(occurrence));
    }

    void addStates(Rows states) {
        ChunkTable table = states.table;
        IntPredicate minor = table.has("/layer").or(table.has("/fields/kind"));
        IntFunction<@Nullable String> roles = table.texts("/fields/role");
        IntPredicate removed = table.isTrue("/removed");
        IntFunction<@Nullable Point> positions = Point.column(table, "/position");
        IntFunction<@Nullable Point> velocities = Point.column(table, "/velocity");
        IntToDoubleFunction times = table.numbers("/time");
        IntToDoubleFunction extents = table.numbers("/extent/0");
        for (int row : states.inTickOrder(row -> !minor.test(row) && !"proxy".equals(roles.apply(row)))) {
            Series series = table.series(row);
            Point position = positions.apply(row);
            if (removed.test(row)) {
                end(trails.remove(series));
            } else if (position != null) {
                Point velocity = Objects.requireNonNullElse(velocities.apply(row), Point.ZERO);
                radii.put(series.entity(), extents.applyAsDouble(row));
                trails.computeIfAbsent(series, unused -> new Trail())
                        .add(new Sample(series, table.tick(row), times.applyAsDouble(row), position, velocity));
            }
        }
    }

    /** Deals with what was waiting for later states. */
    void catchUp() {
        trails.values().forEach(Pawns::end);
        unplaced.clear();
    }

    private static void end(@Nullable Trail trail) {
        if (trail != null && trail.latest != null) {
            trail.judgeLatestStep(null);
            trail.place(trail.latest, Long.MAX_VALUE);
        }
    }

    /** One pawn's last three states. */
    private final class Trail {
        private final Stuck.Efforts efforts = stuck.new Efforts();
        private @Nullable Sample earliest;
        private @Nullable Sample previous;
        private @Nullable Sample latest;
        private boolean judged;
        private long nextSolidCheck = Long.MIN_VALUE;

        void add(Sample state) {
            if (latest != null && state.tick() <= latest.tick()) {
                return;
            }
            place(latest == null ? state : latest, state.tick());
            judgeLatestStep(state);
            earliest = previous;
            previous = latest;
            latest = state;
            judged = false;
            efforts.addState(state);
            if (state.tick() >= nextSolidCheck) {
                nextSolidCheck = state.tick() + solidCheckTicks;
                insides.addState(state);
            }
        }

        void judgeLatestStep(@Nullable Sample next) {
            if (!judged && previous != null && latest != null) {
                jumps.addStep(earliest, previous, latest, next);
            }
            judged = true;
        }

        void place(Sample at, long until) {
            Queue<Occurrence> waiting = unplaced.get(at.series());
            while (waiting != null
                    && !waiting.isEmpty()
                    && waiting.element().record.tick() <= until) {
                waiting.remove().position = at.position();
            }
        }
    }
}
