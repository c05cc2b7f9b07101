package dev.tickscope.app.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.recording.read.Recording;
import dev.tickscope.recording.search.Search;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** An input is a {@code where}. A search with it, which skips by summaries, must find what a look at each record does. */
final class ConditionParser implements Parser {
    private final List<Chunk> chunks = Samples.chunks();
    private final List<ObjectNode> all = found(List.of());

    @Override
    public List<byte[]> seeds() {
        return Samples.utf8(
                "fields.health<100",
                "position.length >= 1.5e0",
                "hits.0.actor='b'",
                "hits.count!=0",
                "name~\"Ev\\\"\"",
                "\"fields\".big>-.5",
                "result=false");
    }

    @Override
    public void read(byte[] input) {
        Where where = Where.parse(new String(input, UTF_8));
        List<ObjectNode> expected = all.stream().filter(where::matches).toList();
        if (!found(List.of(where)).equals(expected)) {
            throw new AssertionError("a summary hid a record from " + where);
        }
        Search.page(chunks, new RecordQuery(null, null, null, 0, 9, List.of(where)), 100);
    }

    private List<ObjectNode> found(List<Where> conditions) {
        return new Recording(RecordJson.MAPPER.createObjectNode(), List.of(), chunks)
                .find(new RecordQuery(null, null, null, Long.MIN_VALUE, Long.MAX_VALUE, conditions));
    }
}
