package dev.tickscope.server.lifetimes;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.ChunkWriter;
import dev.tickscope.recording.chunk.Row;
import dev.tickscope.recording.chunk.Series;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A copy of the rows of one chunk that end or change what earlier chunks left in force.
 *
 * <p>Whoever reads one of those sources needs these rows, or would see a finished span as open. Reading the chunk that
 * they came in would bring its own open spans, and so the next chunk, and so on to the end of the session. An echo
 * opens nothing, so the chain ends with it.
 */
final class Echo {
    private final Set<Lifetime> sources = new LinkedHashSet<>();
    private final List<Chunk> chunks = new ArrayList<>();
    private final ChunkWriter writer = new ChunkWriter(chunks::add);

    void complete(Row completion, Collection<Lifetime> of) {
        sources.addAll(of);
        writer.writeCompletion(completion.record().put("tick", completion.knownAt()), completion.tick());
    }

    void remove(Series series, long tick, Collection<Lifetime> from) {
        sources.addAll(from);
        writer.begin(RecordType.STATE, tick, series.peer(), series.entity())
                .put("removed", true)
                .end();
    }

    Set<Lifetime> sources() {
        return sources;
    }

    List<Chunk> finish() {
        writer.flush();
        return chunks;
    }
}
