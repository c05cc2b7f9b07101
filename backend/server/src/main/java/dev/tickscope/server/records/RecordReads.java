package dev.tickscope.server.records;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.read.InForce;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.read.Position;
import dev.tickscope.server.store.ChunkStore;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** The two ways to read a stored session: a range, and one tick. */
@Component
final class RecordReads {
    private final ChunkStore chunks;

    RecordReads(ChunkStore chunks) {
        this.chunks = chunks;
    }

    RecordPage page(String sessionId, RecordQuery query, Position after, int limit) {
        MergedReader reader = reader(sessionId, query, after);
        List<ObjectNode> items = new ArrayList<>();
        while (items.size() < limit && reader.hasNext()) {
            items.add(reader.next());
        }
        return new RecordPage(items, reader.hasNext() ? Cursors.format(reader.position()) : null);
    }

    /** Decodes chunks only as the stream reaches them. */
    Stream<ObjectNode> stream(String sessionId, RecordQuery query) {
        return StreamSupport.stream(
                Spliterators.spliteratorUnknownSize(reader(sessionId, query, Position.START), Spliterator.ORDERED),
                false);
    }

    MergedReader reader(String sessionId, RecordQuery query, Position after) {
        return new MergedReader(needed(sessionId, query, after), query, after);
    }

    List<ChunkStore.Listed> needed(String sessionId, RecordQuery query, Position after) {
        // Repeating a completion changes nothing, but a repeated removal would be listed twice.
        return chunks.needed(sessionId, types(query.type()), Math.max(query.from(), after.tick()), query.to()).stream()
                .filter(chunk -> !(chunk.isEcho() && chunk.type() == RecordType.STATE))
                .toList();
    }

    List<ObjectNode> inForce(
            String sessionId, long tick, @Nullable RecordType type, @Nullable String peer, @Nullable String entity) {
        return InForce.at(tick, chunks.needed(sessionId, types(type), tick, tick), peer, entity);
    }

    private static Set<RecordType> types(@Nullable RecordType type) {
        return type == null ? EnumSet.allOf(RecordType.class) : EnumSet.of(type);
    }
}
