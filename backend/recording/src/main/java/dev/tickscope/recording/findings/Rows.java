package dev.tickscope.recording.findings;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.ChunkTable;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.explain.Explanation.RecordReference;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A chunk's rows, with what every rule wants to know of them. */
final class Rows {
    final ChunkTable table;
    private final IntFunction<@Nullable String> ids;
    private final IntFunction<@Nullable String> names;
    private final IntPredicate replayed;

    Rows(ChunkTable table) {
        this.table = table;
        ids = table.texts("/id");
        names = table.texts("/name");
        replayed = table.isTrue("/fields/replayed");
    }

    /** What a client reran after a correction has happened before, and a completion is no record of its own. */
    IntStream originals() {
        return IntStream.range(0, table.size()).filter(row -> !table.isCompletion(row) && !replayed.test(row));
    }

    /** Those that are wanted, with the rows of each peer and entity in tick order. */
    int[] inTickOrder(IntPredicate wanted) {
        int[] rows = originals().filter(wanted).toArray();
        boolean sorted = table.type() != RecordType.CHECK;
        for (int i = 1; i < rows.length && sorted; i++) {
            sorted = table.tick(rows[i - 1]) <= table.tick(rows[i])
                    || !table.series(rows[i - 1]).equals(table.series(rows[i]));
        }
        return sorted
                ? rows
                : IntStream.of(rows)
                        .boxed()
                        .sorted(Comparator.comparingLong(table::tick))
                        .mapToInt(Integer::intValue)
                        .toArray();
    }

    @Nullable
    String id(int row) {
        return ids.apply(row);
    }

    String name(int row) {
        return Objects.requireNonNullElse(names.apply(row), "");
    }

    RecordReference reference(int row) {
        Series series = table.series(row);
        String type = table.type().jsonName();
        int index = table.type() == RecordType.STATE ? 0 : table.index(row);
        return new RecordReference(
                type, table.tick(row), series.peer(), series.entity(), id(row), names.apply(row), null, index);
    }
}
