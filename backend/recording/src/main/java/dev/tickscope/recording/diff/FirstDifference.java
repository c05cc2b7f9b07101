package dev.tickscope.recording.diff;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.simulator.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Walks two recordings side by side, as far as a difference could still be earlier than the best so far. */
public final class FirstDifference {
    private final DiffOptions options;
    private final Pairing pairing;
    private final Dating dating;
    private @Nullable Difference first;

    private FirstDifference(DiffOptions options, Leeway leeway, boolean merged) {
        this.options = options;
        this.pairing = new Pairing(leeway);
        this.dating = new Dating(leeway, merged);
    }

    /** Of those on one tick, one in a state comes first, and then the other types in their order. */
    public static Optional<Difference> between(Recording left, Recording right, DiffOptions options) {
        Leeway leeway = Leeway.of(options);
        var search = new FirstDifference(options, leeway, isMerged(left) || isMerged(right));
        List<RecordType> types = new ArrayList<>(List.of(RecordType.values()));
        // The sparse types go first, since what they find bounds the walk over the dense ones.
        Collections.reverse(types);
        for (RecordType type : types) {
            if (!leeway.ignores(type)) {
                search.walk(ofType(left, type), ofType(right, type));
            }
        }
        return Optional.ofNullable(search.first);
    }

    private static boolean isMerged(Recording recording) {
        return Origin.in(recording.header()).filter(Origin::merged).isPresent();
    }

    private static List<StoredChunk> ofType(Recording recording, RecordType type) {
        return recording.chunks().stream()
                .filter(chunk -> chunk.type() == type)
                .map(StoredChunk.class::cast)
                .toList();
    }

    private void walk(List<StoredChunk> leftChunks, List<StoredChunk> rightChunks) {
        Difference best = null;
        long until = first == null ? options.to() : first.tick();
        List<StoredChunk> lefts = within(leftChunks, until, 0);
        List<StoredChunk> rights = within(rightChunks, until, options.offset());
        Unshared chunks = options.offset() == 0 ? Unshared.of(lefts, rights) : new Unshared(lefts, rights);
        var left = new RowsByTick(chunks.left(), 0);
        var right = new RowsByTick(chunks.right(), options.offset());

        for (OptionalLong next = next(left, right); next.isPresent(); next = next(left, right)) {
            long tick = next.getAsLong();
            if (tick > until || (best != null && tick >= best.tick())) {
                break;
            }
            List<Row> leftRows = left.take(tick);
            List<Row> rightRows = right.take(tick);
            for (Difference found : tick < options.from() ? List.<Difference>of() : compare(leftRows, rightRows)) {
                if (found.tick() <= until && (best == null || found.tick() < best.tick())) {
                    best = found;
                }
            }
        }
        first = best == null ? first : best;
    }

    private List<StoredChunk> within(List<StoredChunk> chunks, long until, long offset) {
        return chunks.stream()
                .filter(chunk -> chunk.firstTick() - offset <= until && chunk.lastTick() - offset >= options.from())
                .toList();
    }

    private static OptionalLong next(RowsByTick left, RowsByTick right) {
        return LongStream.concat(left.nextTick().stream(), right.nextTick().stream())
                .min();
    }

    private List<Difference> compare(List<Row> leftRows, List<Row> rightRows) {
        Map<Series, List<Entry>> left = Entry.group(leftRows, 0);
        Map<Series, List<Entry>> right = Entry.group(rightRows, options.offset());
        Set<Series> all = new LinkedHashSet<>(left.keySet());
        all.addAll(right.keySet());
        List<Difference> found = new ArrayList<>();
        for (Series series : all) {
            pairing.unequal(left.getOrDefault(series, List.of()), right.getOrDefault(series, List.of()))
                    .forEach(pair -> found.add(dating.first(pair)));
        }
        return found;
    }
}
