package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Api;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.Stored;
import dev.tickscope.benchmarks.workload.Timing;
import dev.tickscope.recording.simulator.Snapshot;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** From the request for a fork until its session has the fork's tick. */
public final class ForkRow implements Benchmark {
    private static final int POLL_MILLIS = 10;

    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        Stored match = bench.match();
        int tick = match.ticks() / 10 * 9;
        int beforeSnapshot =
                Math.min((tick / Snapshot.INTERVAL_TICKS + 1) * Snapshot.INTERVAL_TICKS, match.ticks()) - 1;
        double forking = median(bench, match, tick);
        double again = bench.unrecordedSeconds(tick);
        return List.of(Figure.atLeast(
                        10,
                        "A fork at tick " + Figure.count(tick) + ", to its first new tick",
                        Figure.time(forking),
                        Figure.time(again) + " from tick 0",
                        again / forking)
                .or("under 0.5 s", forking < 0.5)
                .noting("one at tick " + Figure.count(beforeSnapshot) + ", the furthest from a snapshot, takes "
                        + Figure.time(median(bench, match, beforeSnapshot))));
    }

    private static double median(Bench bench, Stored match, int tick) throws Exception {
        List<Double> forks = new ArrayList<>();
        for (int round = 0; round < bench.amount(5, 1); round++) {
            forks.add(fork(bench.service().api(), match, tick));
        }
        return Timing.median(forks);
    }

    private static double fork(Api api, Stored match, int tick) throws Exception {
        String change = "{\"tick\":" + tick + ",\"set\":{\"clients.client1.loss\":0}}";
        long began = System.nanoTime();
        JsonNode fork = api.send("POST", match.path() + "/forks", change.getBytes(StandardCharsets.UTF_8));
        String path = "/sessions/" + fork.required("id").asString();
        while (fork.required("lastTick").isNull() || fork.required("lastTick").asLong() < tick) {
            if (!fork.required("status").asString().equals("live")) {
                throw new IllegalStateException("the fork ended before its tick: " + fork);
            }
            Thread.sleep(POLL_MILLIS);
            fork = api.get(path);
        }
        double seconds = Timing.since(began);
        api.delete(path);
        return seconds;
    }
}
