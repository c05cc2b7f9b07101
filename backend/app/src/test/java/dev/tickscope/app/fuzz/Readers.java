package dev.tickscope.app.fuzz;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.chunk.Chunk;
import dev.tickscope.recording.chunk.FieldCatalogue;
import dev.tickscope.recording.findings.Finder;
import dev.tickscope.recording.findings.Scale;
import dev.tickscope.recording.query.RecordQuery;
import dev.tickscope.recording.query.Where;
import dev.tickscope.recording.read.InForce;
import dev.tickscope.recording.read.MergedReader;
import dev.tickscope.recording.search.Search;
import dev.tickscope.server.lifetimes.Lifetimes;
import java.util.List;
import java.util.stream.Stream;

/** Does with chunks what the service does once it has accepted them. */
final class Readers {
    private static final List<RecordQuery> SEARCHES = Stream.of("fields.health<95", "name=Evade", "position.length>1")
            .map(where ->
                    new RecordQuery(null, null, null, Long.MIN_VALUE, Long.MAX_VALUE, List.of(Where.parse(where))))
            .toList();

    private Readers() {}

    static void use(List<Chunk> chunks) {
        var lifetimes = new Lifetimes();
        var catalogue = new FieldCatalogue();
        for (Chunk chunk : chunks) {
            lifetimes.add(chunk).forEach(entry -> entry.chunk().bytes());
            catalogue.add(chunk);
        }
        catalogue.fields();
        new MergedReader(chunks, RecordQuery.ALL).forEachRemaining(RecordJson.MAPPER::writeValueAsBytes);
        InForce.at(2, chunks, null, null);
        for (RecordQuery query : SEARCHES) {
            Search.page(chunks, query, 100);
            new MergedReader(chunks, query).forEachRemaining(record -> {});
        }
        var finder = new Finder(new Scale(60, "cm", "z"));
        finder.add(chunks);
        finder.findings();
    }
}
