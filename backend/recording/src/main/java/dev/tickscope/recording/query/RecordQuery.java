package dev.tickscope.recording.query;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.Records;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Which records are wanted. A null filter lets everything through; the tick range includes both ends. */
public record RecordQuery(
        @Nullable RecordType type,
        @Nullable String peer,
        @Nullable String entity,
        long from,
        long to,
        List<Where> where) {
    public static final RecordQuery ALL = new RecordQuery(null, null, null, Long.MIN_VALUE, Long.MAX_VALUE, List.of());

    /** The records of one type that meet all of these {@code where} conditions. */
    public static RecordQuery of(RecordType type, String... where) {
        List<Where> conditions = Arrays.stream(where).map(Where::parse).toList();
        return new RecordQuery(type, null, null, Long.MIN_VALUE, Long.MAX_VALUE, conditions);
    }

    /** Tests a record whose completions have been merged. One that lasts matches the tick range by overlap. */
    public boolean matches(ObjectNode record) {
        return (type == null || type == Records.type(record))
                && isAbout(Records.peer(record), Records.entity(record))
                && overlaps(record)
                && meetsConditions(record);
    }

    /** Whether it asks for more than a type and ticks. */
    public boolean hasFilters() {
        return peer != null || entity != null || !where.isEmpty();
    }

    public boolean isAbout(String itsPeer, @Nullable String itsEntity) {
        return (peer == null || peer.equals(itsPeer)) && (entity == null || entity.equals(itsEntity));
    }

    private boolean overlaps(ObjectNode record) {
        long tick = Records.tick(record);
        return from <= to && tick <= to && (tick >= from || Records.reach(record) >= from);
    }

    private boolean meetsConditions(ObjectNode record) {
        for (Where condition : where) {
            if (!condition.matches(record)) {
                return false;
            }
        }
        return true;
    }
}
