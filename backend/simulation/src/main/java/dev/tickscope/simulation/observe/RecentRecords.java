package dev.tickscope.simulation.observe;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.recording.explain.Explainer;
import dev.tickscope.recording.explain.RecordSource;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.simulation.snapshot.Refilled;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A predicted pawn's latest records on both ends of its link, for explaining a correction as it happens. It keeps
 * how to write each one, and builds trees only of the few that are asked for. Those of the ticks before the run began
 * to record are read back instead.
 */
final class RecentRecords implements RecordSource {
    private static final int TICKS = Explainer.REACH_TICKS + 1;

    /** Writes the keys of a record that has been begun. It may be called again later, so it holds only values. */
    interface Keys {
        void write(RecordWriter out);
    }

    /** Records and their completions, newest first. */
    private record Kept(
            long tick,
            String peer,
            Keys keys,
            boolean completes,
            @Nullable Kept previous) {}

    private final String pawn;
    private final EarlierRecords earlier;

    @Refilled
    private Map<RecordType, @Nullable Kept[]> rings = new EnumMap<>(RecordType.class);

    private long newestTick;

    RecentRecords(String pawn, EarlierRecords earlier) {
        this.pawn = pawn;
        this.earlier = earlier;
    }

    /** Whether the run is only passing through this tick, on its way from a snapshot. */
    boolean isRecordedAlready(long tick) {
        return earlier.covers(tick);
    }

    void keep(RecordType type, long tick, String peer, Keys keys) {
        newestTick = tick;
        if (!earlier.covers(tick)) {
            ring(type)[slot(tick)] = new Kept(tick, peer, keys, false, at(type, tick));
        }
    }

    ObjectNode keepTree(RecordType type, long tick, String peer, Keys keys) {
        keep(type, tick, peer, keys);
        List<ObjectNode> built = new ArrayList<>();
        build(type, Objects.requireNonNull(at(type, tick)), built);
        return built.get(0);
    }

    /** A pawn has one move a tick, so the tick says which. One that has been forgotten stays so. */
    void completeMove(long tick, String peer, Keys keys) {
        Kept move = at(RecordType.MOVE, tick);
        if (move != null || (earlier.covers(tick) && tick > newestTick - TICKS)) {
            ring(RecordType.MOVE)[slot(tick)] = new Kept(tick, peer, keys, true, move);
        }
    }

    @Override
    public List<ObjectNode> find(RecordQuery query) {
        RecordType type = Objects.requireNonNull(query.type());
        String peer = Objects.requireNonNull(query.peer());
        List<ObjectNode> found = new ArrayList<>();
        @Nullable Kept[] ring = ring(type);
        // An older record may or may not have been overwritten yet.
        for (long tick = Math.max(query.from(), newestTick - TICKS + 1);
                tick <= Math.min(query.to(), newestTick);
                tick++) {
            Kept newest = ring[slot(tick)];
            if (earlier.covers(tick) || (newest != null && newest.tick() == tick)) {
                found.addAll(onTick(type, tick, peer));
            }
        }
        return found.stream().filter(query::matches).toList();
    }

    private List<ObjectNode> onTick(RecordType type, long tick, String peer) {
        Deque<Kept> inOrder = new ArrayDeque<>();
        for (Kept kept = at(type, tick); kept != null; kept = kept.previous()) {
            if (kept.peer().equals(peer)) {
                inOrder.addFirst(kept);
            }
        }
        List<ObjectNode> onTick = new ArrayList<>();
        for (ObjectNode stored : earlier.at(type, tick, peer, pawn)) {
            onTick.add(inOrder.isEmpty() ? stored : stored.deepCopy());
        }
        inOrder.forEach(kept -> build(type, kept, onTick));
        return onTick;
    }

    private void build(RecordType type, Kept kept, List<ObjectNode> onTick) {
        Consumer<ObjectNode> add =
                kept.completes() ? tree -> onTick.forEach(move -> Completions.merge(move, tree)) : onTick::add;
        RecordWriter out = new TreeWriter(add).begin(type, kept.tick(), kept.peer(), pawn);
        kept.keys().write(out);
        out.end();
    }

    private @Nullable Kept at(RecordType type, long tick) {
        Kept kept = ring(type)[slot(tick)];
        return kept != null && kept.tick() == tick ? kept : null;
    }

    private @Nullable Kept[] ring(RecordType type) {
        return rings.computeIfAbsent(type, unused -> new Kept[TICKS]);
    }

    private static int slot(long tick) {
        return Math.floorMod(tick, TICKS);
    }
}
