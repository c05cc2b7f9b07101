package dev.tickscope.recording.expect;

import dev.tickscope.recording.chunk.StoredChunk;
import dev.tickscope.recording.query.Expectation;
import dev.tickscope.recording.query.FieldPath;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.MergedReader;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * Whether a run met an expectation.
 *
 * @param wanted the expectation in words
 * @param found for a failure, what there was instead; otherwise empty
 */
public record Verdict(boolean passed, String wanted, String found) {
    /** @param chunks the whole run, in the order in which it was written */
    public static Verdict of(Expectation expectation, List<? extends StoredChunk> chunks) {
        List<Filter> filters = Filter.of(expectation.query());
        String wanted = bounds(expectation) + " of " + Filter.describe(filters);
        long enough = expectation.atMost() == Long.MAX_VALUE ? expectation.atLeast() : Long.MAX_VALUE;
        Tally matches = new Tally(chunks, expectation.query(), FieldPath.of("tick"), enough);
        if (matches.count >= expectation.atLeast() && matches.count <= expectation.atMost()) {
            return new Verdict(true, wanted, "");
        }
        String detail = matches.count == 0
                ? whyNone(filters, chunks)
                : ", whose tick " + matches.values.describe() + matches.firstSummary;
        return new Verdict(false, wanted, "found " + matches.count + detail);
    }

    private static String bounds(Expectation expectation) {
        if (expectation.atLeast() == expectation.atMost()) {
            return expectation.atMost() == 0 ? "none" : "exactly " + expectation.atMost();
        }
        if (expectation.atMost() == Long.MAX_VALUE) {
            return "at least " + expectation.atLeast();
        }
        return (expectation.atLeast() == 0 ? "at most " : expectation.atLeast() + " to ") + expectation.atMost();
    }

    /** Names the first filter that leaves nothing, and the values that it turned away. */
    private static String whyNone(List<Filter> filters, List<? extends StoredChunk> chunks) {
        RecordQuery before = RecordQuery.ALL;
        for (Filter filter : filters) {
            if (!new MergedReader(chunks, filter.soFar()).hasNext()) {
                Tally left = new Tally(chunks, before, filter.path(), Long.MAX_VALUE);
                return ": " + filter.text() + " ruled out the last " + left.count + ", whose "
                        + String.join(".", filter.path().keys()) + " " + left.values.describe();
            }
            before = filter.soFar();
        }
        return "";
    }

    /** How many records match, up to a limit, and what they hold at one path. */
    private static final class Tally {
        final SeenValues values = new SeenValues();
        long count;
        String firstSummary = "";

        Tally(List<? extends StoredChunk> chunks, RecordQuery query, FieldPath path, long limit) {
            MergedReader reader = new MergedReader(chunks, query);
            for (; count < limit && reader.hasNext(); count++) {
                ObjectNode record = reader.next();
                path.forEach(record, values::add);
                if (count == 0 && record.path("fields").path("summary").isString()) {
                    firstSummary = "; the first says: "
                            + record.path("fields").path("summary").stringValue();
                }
            }
        }
    }
}
