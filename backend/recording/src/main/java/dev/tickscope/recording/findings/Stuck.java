package dev.tickscope.recording.findings;

import dev.tickscope.recording.explain.Explanation.RecordReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Pawns that try to move and stay where they are. All the ways that a pawn pushes at a wall or into a corner lie within
 * half a turn, so it is stuck only once it has tried beyond that, or when it falls and gets no lower.
 */
final class Stuck extends Rule {
    private static final double STILL_CM = 5;
    private static final double SECONDS = 1;
    private static final double WALKING_CM_PER_SECOND = 50;
    /** Games keep a walking pawn on the floor with a downward velocity of less than this. */
    private static final double FALLING_CM_PER_SECOND = 500;

    /** Shorter than this, a pawn may only be getting going. */
    private static final double TRY_SECONDS = 0.25;
    /** After so long without an effort, the world around it may have changed. */
    private static final double REST_SECONDS = 3;

    private static final int WAYS = 16;
    private static final int FALLING = -1;

    private record Effort(long tick, double seconds) {}

    Stuck(Scale scale) {
        super(FindingKind.STUCK, scale, REST_SECONDS);
    }

    @Override
    double size(Burst burst) {
        return scale.seconds(burst.firstTick, burst.lastTick);
    }

    @Override
    String title(Burst burst) {
        return "Stuck" + duration(burst);
    }

    /** One pawn's efforts since it last moved, as its states tell them, or as its sweeps do. */
    final class Efforts {
        private Point anchor = Point.ZERO;
        /** For each way that it has tried since then, and for falling. */
        private final Map<Integer, Effort> tried = new HashMap<>();

        private long since;
        private long latest;

        void addState(Sample state) {
            Point velocity = scale.upright(state.velocity());
            moveTo(scale.upright(state.position()), state.tick());
            if (velocity.z() < -scale.cm(FALLING_CM_PER_SECOND)) {
                push(FALLING, state.tick(), state.position(), state::reference);
            }
            if (velocity.groundLength() > scale.cm(WALKING_CM_PER_SECOND)) {
                push(wayOf(velocity), state.tick(), state.position(), state::reference);
            }
        }

        /** A step up starts higher, so only where a sweep is on the ground counts. */
        void addSweep(long tick, Point start, Point end, boolean blocked, Supplier<RecordReference> record) {
            Point from = scale.upright(start);
            Point way = scale.upright(end).minus(from);
            moveTo(new Point(from.x(), from.y(), 0), tick);
            if (blocked && way.groundLength() > Math.abs(way.z())) {
                push(wayOf(way), tick, start, record);
            }
        }

        private void moveTo(Point position, long tick) {
            if (position.minus(anchor).length() > scale.cm(STILL_CM) || scale.seconds(latest, tick) > REST_SECONDS) {
                anchor = position;
                tried.clear();
            }
        }

        private void push(int way, long tick, Point position, Supplier<RecordReference> record) {
            since = tried.isEmpty() ? tick : since;
            latest = tick;
            tried.merge(way, new Effort(tick, 0), (before, now) -> {
                double step = scale.seconds(before.tick(), tick);
                return new Effort(tick, before.seconds() + (step > TRY_SECONDS ? 0 : step));
            });
            if (hasTried(FALLING, SECONDS)) {
                add("", new Occurrence(record.get(), 0, "It is falling, and gets no lower.", position), since);
            } else if (scale.seconds(since, tick) >= SECONDS && hasTriedOpposingWays()) {
                String remark = "It tried to move in opposite directions, and could go neither way.";
                add("", new Occurrence(record.get(), 0, remark, position), since);
            }
        }

        private boolean hasTried(int way, double seconds) {
            Effort effort = tried.get(way);
            return effort != null && effort.seconds() >= seconds;
        }

        private boolean hasTriedOpposingWays() {
            int untried = 0;
            for (int way = 0; way < 2 * WAYS && untried < WAYS / 2; way++) {
                untried = hasTried(way % WAYS, TRY_SECONDS) ? 0 : untried + 1;
            }
            return untried < WAYS / 2;
        }

        private static int wayOf(Point direction) {
            return Math.floorMod(Math.round(Math.atan2(direction.y(), direction.x()) / (2 * Math.PI) * WAYS), WAYS);
        }
    }
}
