package dev.tickscope.app.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Four games stream while twenty viewers scrub, eight of which also follow. */
public final class Soak {
    private static final int GAMES = 4;
    private static final int VIEWERS_A_GAME = 5;
    private static final int FOLLOWERS_A_GAME = 2;

    private Soak() {}

    /** Gives the figures, and throws at the first error or gap. */
    public static String run(Api api, Duration time) throws InterruptedException, ExecutionException {
        List<Streamer> games = new ArrayList<>();
        List<SeenChunks> seen = new ArrayList<>();
        List<Scrubber> viewers = new ArrayList<>();
        List<Callable<Object>> tasks = new ArrayList<>();
        for (int i = 0; i < GAMES; i++) {
            var game = new Streamer(api, "soak" + i);
            games.add(game);
            seen.add(new SeenChunks(game.script));
            tasks.add(() -> {
                game.stream((int) time.toSeconds() * 60);
                game.finish(api);
                return game;
            });
            for (int k = 0; k < VIEWERS_A_GAME; k++) {
                var viewer = new Scrubber(api, game.session(), seen.get(i), viewers.size(), k < FOLLOWERS_A_GAME);
                viewers.add(viewer);
                tasks.add(() -> {
                    viewer.scrubUntilTheEnd();
                    return viewer;
                });
            }
        }
        runAll(tasks);

        assertThat(viewers).allMatch(viewer -> !viewer.rangeNanos.isEmpty());
        List<Long> nanos = viewers.stream()
                .flatMap(viewer -> viewer.rangeNanos.stream())
                .sorted()
                .toList();
        return "%d s, %d lines, %d ranges (median %.1f ms, 99th percentile %.0f ms), %d chunks sent, no error, no gap"
                .formatted(
                        time.toSeconds(),
                        games.stream().mapToInt(Streamer::sent).sum(),
                        nanos.size(),
                        nanos.get(nanos.size() / 2) / 1e6,
                        nanos.get(nanos.size() * 99 / 100) / 1e6,
                        seen.stream().mapToLong(chunks -> chunks.count.get()).sum());
    }

    private static void runAll(List<Callable<Object>> tasks) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            var finished = new ExecutorCompletionService<Object>(threads);
            List<Future<Object>> started = tasks.stream().map(finished::submit).toList();
            for (int left = started.size(); left > 0; left--) {
                finished.take().get();
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
