package dev.tickscope.recording.query;

import dev.tickscope.recording.RecordType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which records are wanted. A null filter lets everything through; the tick range includes both ends. */
public record RecordQuery(
        @Nullable RecordType type,
        @Nullable String peer,
        @Nullable String entity,
        long from,
        long to,
        List<Where> where) {}
