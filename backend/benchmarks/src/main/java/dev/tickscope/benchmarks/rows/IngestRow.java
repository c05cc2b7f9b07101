package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Api;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.benchmarks.workload.Stored;
import dev.tickscope.benchmarks.workload.Tape;
import dev.tickscope.benchmarks.workload.Timing;
import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.TreeWriter;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Games that each stream the match's beginning into a session of their own, as fast as the service takes it. */
public final class IngestRow implements Benchmark {
    private static final int GAMES = 8;
    private static final int TICKS = 600;

    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        Tape tape = Tape.of(bench.reference()
                .load(bench.amount(Math.min(TICKS, bench.options().ticks()), 10)));
        List<List<String>> linesByTick = lines(tape);
        List<String> messages =
                linesByTick.stream().map(tick -> String.join("\n", tick)).toList();
        List<byte[]> lines = linesByTick.stream()
                .flatMap(List::stream)
                .map(line -> line.getBytes(StandardCharsets.UTF_8))
                .toList();
        List<Double> ingesting = new ArrayList<>();
        List<Double> parsing = new ArrayList<>();
        // The first round warms both sides up, which leaves the median alone.
        for (int round = 0; round < bench.amount(3, 1); round++) {
            ingesting.add(ingest(bench.scratch().api(), "ingest-" + round + "-", messages, tape.records()));
            parsing.add(Timing.seconds(() -> lines.forEach(RecordJson.MAPPER::readTree)));
        }
        double ours = GAMES * lines.size() / Timing.median(ingesting);
        double jackson = lines.size() / Timing.median(parsing);
        return List.of(Figure.atLeast(
                        1.0 / 3,
                        "Lines ingested from 8 games at once",
                        Figure.rate(ours),
                        Figure.rate(jackson) + " parsed by Jackson",
                        ours / jackson)
                .noting("each sends the first " + Figure.count(tape.ticks()) + " ticks, " + Figure.count(lines.size())
                        + " lines in "
                        + Figure.megabytes(lines.stream()
                                .mapToDouble(line -> line.length + 1)
                                .sum())));
    }

    private static List<List<String>> lines(Tape tape) {
        List<List<String>> byTick = new ArrayList<>();
        for (int tick = 0; tick < tape.ticks(); tick++) {
            List<String> lines = new ArrayList<>();
            tape.play(tick, new TreeWriter(record -> lines.add(RecordJson.MAPPER.writeValueAsString(record))));
            byTick.add(lines);
        }
        return byTick;
    }

    private static double ingest(Api api, String prefix, List<String> messages, long records) throws Exception {
        List<Callable<Integer>> games = new ArrayList<>();
        for (int game = 0; game < GAMES; game++) {
            String id = prefix + game;
            games.add(() -> stream(api, id, messages));
        }
        ExecutorService threads = Executors.newFixedThreadPool(GAMES);
        try {
            double seconds = Timing.seconds(() -> {
                for (Future<Integer> closeCode : threads.invokeAll(games)) {
                    Benchmark.requireEqual("the close code", WebSocket.NORMAL_CLOSURE, closeCode.get());
                }
            });
            for (int game = 0; game < GAMES; game++) {
                Benchmark.requireEqual(
                        "records ingested",
                        records,
                        Stored.of(api.get("/sessions/" + prefix + game), seconds)
                                .records());
            }
            return seconds;
        } finally {
            threads.shutdown();
        }
    }

    /** The service answers a close once everything is stored. */
    private static int stream(Api api, String id, List<String> messages) {
        var closed = new CompletableFuture<Integer>();
        WebSocket socket = api.connect("/ingest", new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
                closed.complete(code);
                return closed;
            }

            @Override
            public void onError(WebSocket from, Throwable error) {
                closed.completeExceptionally(error);
            }
        });
        socket.sendText("{\"type\":\"session\",\"session\":\"" + id + "\"}", true)
                .join();
        messages.forEach(message -> socket.sendText(message, true).join());
        socket.sendClose(WebSocket.NORMAL_CLOSURE, "").join();
        return closed.join();
    }
}
