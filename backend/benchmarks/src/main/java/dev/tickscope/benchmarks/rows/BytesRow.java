package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Api;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.Stored;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** One session exported both ways. Gzip would take minutes over the whole match, so that is its first tenth. */
public final class BytesRow implements Benchmark {
    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        Stored tenth = bench.tenth();
        Api api = bench.service().api();
        double tickrec = api.download(tenth.path() + "/export?format=tickrec", OutputStream.nullOutputStream());
        Path zipped = bench.file("tenth.jsonl.gz");
        try (var out = new GZIPOutputStream(Files.newOutputStream(zipped), 1 << 16)) {
            api.download(tenth.path() + "/export?format=jsonl", out);
        }
        double lines = Files.size(zipped);
        double whole = Files.size(bench.matchFile());
        return List.of(Figure.atLeast(
                        4,
                        "Bytes in a `.tickrec`",
                        Figure.number(tickrec / tenth.records()) + " a record",
                        Figure.number(lines / tenth.records()) + " as gzipped JSON Lines",
                        lines / tickrec)
                .noting("the first " + Figure.count(tenth.ticks()) + " ticks; the whole match takes "
                        + Figure.number(whole / bench.match().records()) + " bytes a record"));
    }
}
