package dev.tickscope.recording.search;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.RecordQuery;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds what begins in a query's ticks and matches it, a page at a time. A page ends after a fixed amount of work,
 * however little it found, so that whoever asks can show progress and can give up.
 */
public final class Search {
    /** In units of ruling a chunk out by its summary. */
    private static final int WORK_A_PAGE = 600;

    private Search() {}

    /**
     * @param chunks in the order in which they were written
     * @param limit the page ends with the tick on which it has that many matches
     */
    public static MatchPage page(List<? extends StoredChunk> chunks, RecordQuery query, int limit) {
        var matches = new Matches();
        List<TypeSearch> searches = Arrays.stream(RecordType.values())
                .filter(type -> query.type() == null || query.type() == type)
                .map(type -> new TypeSearch(type, chunks, query, matches))
                .toList();
        long to = query.to();
        long work = 0;
        for (TypeSearch next = laggard(searches); next.isBefore(to); next = laggard(searches)) {
            if (work >= WORK_A_PAGE && next.nextTick() > query.from()) {
                to = next.nextTick() - 1;
            } else {
                work += next.advance(to);
                to = Math.min(to, matches.tickOf(limit));
            }
        }
        return new MatchPage(matches.until(to), to);
    }

    private static TypeSearch laggard(List<TypeSearch> searches) {
        return Collections.min(
                searches, Comparator.comparing(TypeSearch::isDone).thenComparingLong(TypeSearch::nextTick));
    }
}
