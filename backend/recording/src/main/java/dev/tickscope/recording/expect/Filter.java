package dev.tickscope.recording.expect;

import dev.tickscope.recording.query.FieldPath;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One of a query's filters.
 *
 * @param path the values that it looks at
 * @param soFar the query with this filter and those before it
 */
record Filter(String text, FieldPath path, RecordQuery soFar) {
    /** From the widest to the narrowest. */
    static List<Filter> of(RecordQuery query) {
        long min = Long.MIN_VALUE;
        long max = Long.MAX_VALUE;
        List<Filter> filters = new ArrayList<>();
        if (query.type() != null) {
            RecordQuery soFar = RecordQuery.of(query.type());
            filters.add(new Filter("type=" + query.type().jsonName(), FieldPath.of("type"), soFar));
        }
        if (query.peer() != null) {
            RecordQuery soFar = new RecordQuery(query.type(), query.peer(), null, min, max, List.of());
            filters.add(new Filter("peer=" + query.peer(), FieldPath.of("peer"), soFar));
        }
        if (query.entity() != null) {
            RecordQuery soFar = new RecordQuery(query.type(), query.peer(), query.entity(), min, max, List.of());
            filters.add(new Filter("entity=" + query.entity(), FieldPath.of("entity"), soFar));
        }
        for (int i = 0; i < query.where().size(); i++) {
            Where last = query.where().get(i);
            List<Where> where = query.where().subList(0, i + 1);
            RecordQuery soFar = new RecordQuery(query.type(), query.peer(), query.entity(), min, max, where);
            filters.add(new Filter(last.text(), last.path(), soFar));
        }
        // Last, so that a miss can say when it did happen.
        if (query.from() != min || query.to() != max) {
            filters.add(new Filter(range(query.from(), query.to()), FieldPath.of("tick"), query));
        }
        return filters;
    }

    static String describe(List<Filter> filters) {
        return filters.isEmpty()
                ? "any record"
                : filters.stream().map(Filter::text).collect(Collectors.joining(", "));
    }

    private static String range(long from, long to) {
        if (from == Long.MIN_VALUE) {
            return "ticks up to " + to;
        }
        return to == Long.MAX_VALUE ? "ticks from " + from : "ticks " + from + " to " + to;
    }
}
