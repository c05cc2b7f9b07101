package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Api;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.LocalService;
import dev.tickscope.benchmarks.workload.Stored;
import dev.tickscope.benchmarks.workload.Timing;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Everything in force at a tick, over REST. No two seeks between restarts of the service are in the same chunks. */
public final class SeekRow implements Benchmark {
    private static final int CHUNK_TICKS = 120;
    private static final int SEEKS_A_ROUND = 30;

    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        Stored match = bench.match();
        Stored tenth = bench.tenth();
        Stored other = bench.tenSeconds();
        LocalService service = bench.service();
        var random = new Random(1);
        for (int warmUp = 0; warmUp < bench.amount(100, 0); warmUp++) {
            seek(service.api(), match, random.nextInt(match.ticks()));
        }
        List<Double> inMatch = new ArrayList<>();
        List<Double> inTenth = new ArrayList<>();
        for (int round = 0; round < bench.amount(5, 1); round++) {
            if (!bench.options().brief()) {
                service.restart();
            }
            // A service's first request pays for more than its seek.
            seek(service.api(), other, 0);
            List<Integer> matchTicks = coldTicks(match, random);
            List<Integer> tenthTicks = coldTicks(tenth, random);
            for (int index = 0; index < Math.min(SEEKS_A_ROUND, tenthTicks.size()); index++) {
                inMatch.add(seek(service.api(), match, matchTicks.get(index)));
                inTenth.add(seek(service.api(), tenth, tenthTicks.get(index)));
            }
        }
        double slow = Timing.percentile(inMatch, 95);
        double beside = Timing.percentile(inTenth, 95);
        return List.of(Figure.atMost(
                        1.5,
                        "Seeking to a cold tick, 95th percentile",
                        Figure.time(slow),
                        Figure.time(beside) + " in a tenth of the match",
                        slow / beside)
                .and("50 ms", slow <= 0.05)
                .noting(inMatch.size() + " seeks in each, with medians of " + Figure.time(Timing.median(inMatch))
                        + " and " + Figure.time(Timing.median(inTenth))));
    }

    private static List<Integer> coldTicks(Stored session, Random random) {
        List<Integer> ticks = new ArrayList<>();
        for (int first = 0; first < session.ticks(); first += CHUNK_TICKS) {
            ticks.add(first + random.nextInt(Math.min(CHUNK_TICKS, session.ticks() - first)));
        }
        Collections.shuffle(ticks, random);
        return ticks;
    }

    private static double seek(Api api, Stored session, int tick) throws Exception {
        return Timing.seconds(() -> api.download(session.path() + "/ticks/" + tick, OutputStream.nullOutputStream()));
    }
}
