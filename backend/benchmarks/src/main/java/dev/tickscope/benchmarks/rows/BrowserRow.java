package dev.tickscope.benchmarks.rows;

import dev.tickscope.benchmarks.table.Figure;
import dev.tickscope.benchmarks.workload.Bench;
import dev.tickscope.recording.RecordJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** A row that {@code frontend/benchmarks/run.js} measures in Chromium. */
public enum BrowserRow implements Benchmark {
    OPEN("Opening the match, to the first drawn frame", "for a 10 s session", 2),
    FRAMES("The browser's main thread while playing and scrubbing, 95th percentile", "in a 60 Hz frame", 0.5),
    MEMORY("Browser memory after scrubbing the long match", "after a tenth of it", 1.2);

    private final String what;
    private final String beside;
    private final double most;

    BrowserRow(String what, String beside, double most) {
        this.what = what;
        this.beside = beside;
        this.most = most;
    }

    @Override
    public List<Figure> measure(Bench bench) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("node", "benchmarks/run.js", "--only", name().toLowerCase(Locale.ROOT)));
        command.addAll(sessions(bench));
        if (bench.options().brief()) {
            command.add("--brief");
        }
        Process script = new ProcessBuilder(command)
                .directory(bench.options().root().resolve("frontend").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Figure> figures;
        try (BufferedReader lines = script.inputReader(StandardCharsets.UTF_8)) {
            figures = lines.lines()
                    .map(RecordJson.MAPPER::readTree)
                    .map(this::figure)
                    .toList();
        }
        Benchmark.requireEqual("the script's exit code", 0, script.waitFor());
        Benchmark.requireEqual("the script's lines", 1, figures.size());
        return figures;
    }

    private List<String> sessions(Bench bench) throws IOException, InterruptedException {
        if (this == MEMORY) {
            String url = bench.smallHeap().api().url().toString();
            return List.of("--url", url, "--long", bench.longMatch().id());
        }
        return List.of(
                "--match",
                bench.match().id(),
                "--short",
                bench.tenSeconds().id(),
                "--url",
                bench.service().api().url().toString());
    }

    private Figure figure(JsonNode line) {
        double measured = line.required("measured").asDouble();
        double baseline = line.required("beside").asDouble();
        String unit = " " + line.required("unit").asString();
        Figure figure = Figure.atMost(
                most,
                what,
                Figure.number(measured) + unit,
                Figure.number(baseline) + unit + " " + beside,
                measured / baseline);
        return this == OPEN ? figure.and("1 s", measured <= 1000) : figure;
    }
}
