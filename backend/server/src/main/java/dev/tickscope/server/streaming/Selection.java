package dev.tickscope.server.streaming;

import dev.tickscope.recording.RecordType;
import java.util.List;
import java.util.Set;

/** The ticks and types that a viewer wants to show, and the chunks that it has already. */
record Selection(long from, long to, Set<RecordType> types, Set<Long> have) {
    List<Long> missing(List<Long> needed) {
        return needed.stream().filter(id -> !have.contains(id)).toList();
    }
}
