package dev.tickscope.app.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickscope.app.Java;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs Jazzer on one target, in a process of its own that has little memory. */
public final class Fuzzing {
    private static final Pattern RUNS = Pattern.compile("stat::number_of_executed_units: (\\d+)");
    private static final Pattern COVERAGE = Pattern.compile("cov: (\\d+)");

    private Fuzzing() {}

    /** Gives the figures. A finding is thrown, and its input is left in the folder. */
    public static String run(Target target, Duration time, Path work) throws IOException, InterruptedException {
        Path folder = work.resolve("fuzz-" + target.word());
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        List<byte[]> seeds = new ArrayList<>(target.parser().seeds());
        seeds.addAll(EdgeValues.in(seeds));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        Path log = folder.resolve("jazzer.txt");
        int exit = Java.command(
                        "-Xmx256m",
                        "-D" + Target.PROPERTY + "=" + target,
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Target.class.getName(),
                        "--instrumentation_includes=dev.tickscope.**",
                        "--instrumentation_excludes=dev.tickscope.app.**",
                        "-max_total_time=" + time.toSeconds(),
                        "-timeout=10",
                        // Linux counts the parent's peak as the child's, so the heap's limit must do.
                        "-rss_limit_mb=0",
                        "-seed=1",
                        "-print_final_stats=1",
                        corpus.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        String output = Files.readString(log, ISO_8859_1);
        assertThat(exit).as("Jazzer's exit code; see " + log).isZero();
        return "%s inputs in %d s, %s edges covered, no finding"
                .formatted(last(RUNS, output), time.toSeconds(), last(COVERAGE, output));
    }

    private static String last(Pattern figure, String output) {
        return figure.matcher(output)
                .results()
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .group(1);
    }
}
