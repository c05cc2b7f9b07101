package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Api;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.SmallHeapService;
import dev.tickscope.benchmarks.workload.Stored;
import dev.tickscope.benchmarks.workload.Timing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The built jar, with a small heap, records, serves, exports and imports the long match. */
public final class ServerMemoryRow implements Benchmark {
    private static final String WHAT = "Server memory";
    private static final String LIMIT = "`-Xmx" + SmallHeapService.HEAP_MIB + "m`";
    private static final String TARGET = "records, serves, exports and imports a match ten times as long";

    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        SmallHeapService service = bench.smallHeap();
        try {
            String steps = exercise(bench, service.api());
            int most = service.mostMibAfterCollection();
            return List.of(new Figure(
                    WHAT,
                    "at most " + most + " MiB after a collection",
                    LIMIT,
                    most / (double) SmallHeapService.HEAP_MIB,
                    TARGET,
                    true,
                    steps));
        } catch (IOException e) {
            throw service.ranOutOfMemory() ? new IOException("the service ran out of memory with " + LIMIT, e) : e;
        }
    }

    private static String exercise(Bench bench, Api api) throws Exception {
        Stored match = bench.longMatch();
        double serving = Timing.seconds(() -> serve(api, match, bench.amount(100, 2)));
        Path file = bench.file("long.tickrec");
        double exporting = Timing.seconds(() -> api.export(match, file));
        Stored imported = api.importFrom(file);
        Benchmark.requireEqual("records imported", match.records(), imported.records());
        Benchmark.requireEqual("ticks imported", match.ticks(), imported.ticks());
        String lastTick = "/ticks/" + (match.ticks() - 1);
        if (!api.get(match.path() + lastTick).equals(api.get(imported.path() + lastTick))) {
            throw new IllegalStateException("the import's last tick differs from the match's");
        }
        String size = Figure.megabytes((double) Files.size(file));
        Files.delete(file);
        return Figure.count(match.records()) + " records in " + size + "; recording took "
                + Figure.time(match.seconds())
                + ", serving " + Figure.time(serving) + ", exporting " + Figure.time(exporting) + " and importing "
                + Figure.time(imported.seconds());
    }

    private static void serve(Api api, Stored match, int seeks) throws Exception {
        for (int seek = 0; seek < seeks; seek++) {
            api.download(
                    match.path() + "/ticks/" + (long) match.ticks() * seek / seeks, OutputStream.nullOutputStream());
        }
        api.get(match.path() + "/fields");
        api.get(match.path() + "/records?type=event");
        api.searchStates(match, "fields.specialMove=Kidnapper");
    }
}
