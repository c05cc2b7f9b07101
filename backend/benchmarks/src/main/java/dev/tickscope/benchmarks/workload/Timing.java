package dev.tickscope.benchmarks.workload;

import java.util.List;

/** Wall-clock times in seconds, and their statistics. */
public final class Timing {
    private Timing() {}

    public interface Work {
        void run() throws Exception;
    }

    public static double since(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }

    public static double seconds(Work work) throws Exception {
        long began = System.nanoTime();
        work.run();
        return since(began);
    }

    /** By nearest rank. */
    public static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get((samples.size() * percent + 99) / 100 - 1);
    }

    public static double median(List<Double> samples) {
        return percentile(samples, 50);
    }
}
