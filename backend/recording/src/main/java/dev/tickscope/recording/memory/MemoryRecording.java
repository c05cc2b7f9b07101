package dev.tickscope.recording.memory;

import dev.tickscope.recording.Completions;
import dev.tickscope.recording.RecordWriter;
import dev.tickscope.recording.Records;
import dev.tickscope.recording.TreeWriter;
import dev.tickscope.recording.query.RecordQuery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Keeps every record as a tree, for tests and small runs. */
public final class MemoryRecording {
    private final List<ObjectNode> records = new ArrayList<>();
    private final Completions completions = new Completions();
    private final RecordWriter writer = new TreeWriter(this::add);

    public RecordWriter writer() {
        return writer;
    }

    /** One record for each id, ordered by tick, then by type, then as they were written. */
    public List<ObjectNode> records() {
        return find(RecordQuery.ALL);
    }

    /** The {@link #records} that match. */
    public List<ObjectNode> find(RecordQuery query) {
        return records.stream()
                .filter(query::matches)
                .sorted(Comparator.comparingLong(Records::tick).thenComparing(Records::type))
                .toList();
    }

    private void add(ObjectNode record) {
        if (!completions.absorb(record)) {
            records.add(record);
        }
    }
}
