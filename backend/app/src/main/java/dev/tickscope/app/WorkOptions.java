package dev.tickscope.app;

import dev.tickscope.recording.InvalidInputException;
import dev.tickscope.recording.parallel.Workers;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that simulates scenarios. */
final class WorkOptions {
    private static final int MAX_THREADS = 1024;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change a scenario path or a tuning key, as in clients.client1.loss=0.05.")
    List<String> overrides = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", description = "How many runs at once. Default: one for each core")
    int threads = Workers.onAllCores().threads();

    Workers workers() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new InvalidInputException("--threads is " + threads + "; it must be from 1 to " + MAX_THREADS);
        }
        return new Workers(threads);
    }
}
