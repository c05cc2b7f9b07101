package dev.tickscope.app;

import dev.tickscope.recording.RecordJson;
import dev.tickscope.recording.sweep.Cell;
import dev.tickscope.recording.sweep.Grid;
import dev.tickscope.recording.sweep.Sample;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi;

/** A finished sweep, as text for people and for programs. */
record HeatMap(Grid grid, List<Cell> cells) {
    /** The terminal's 256 colours, from dark red to yellow. */
    private static final List<String> HEAT =
            List.of("fg(231),bg(52)", "fg(231),bg(124)", "fg(16),bg(202)", "fg(16),bg(220)");

    /** For where there is no colour. */
    private static final List<String> MARKS = List.of(".", ":", "*", "#");

    enum Metric {
        CORRECTIONS("Corrections in a run, the mean"),
        ERROR("Error in cm, the largest"),
        FAILED("Failed expectations in a run, the mean");

        private final String title;

        Metric(String title) {
            this.title = title;
        }

        double ofCell(Cell cell) {
            return this == CORRECTIONS ? cell.corrections() : this == ERROR ? cell.error() : cell.failed();
        }

        double ofRun(Sample run) {
            return this == CORRECTIONS ? run.corrections() : this == ERROR ? run.error() : run.failed();
        }
    }

    List<String> table(Metric metric, Ansi ansi) {
        double most = cells.stream().mapToDouble(metric::ofCell).max().orElseThrow();
        int side = widest(Stream.concat(Stream.of(grid.y().key()), grid.y().values().stream()));
        int width = 2
                + widest(Stream.concat(
                        grid.x().values().stream(), cells.stream().map(cell -> text(metric.ofCell(cell)))));
        List<String> lines = new ArrayList<>();
        lines.add(metric.title + " of " + grid.seeds() + (grid.seeds() == 1 ? " seed" : " seeds"));
        lines.add(padded("", side + 2) + grid.x().key());
        lines.add(padded(grid.y().key(), side)
                + grid.x().values().stream().map(it -> padded(it, width) + "  ").collect(Collectors.joining()));
        for (int row = 0; row < grid.y().values().size(); row++) {
            int columns = grid.x().values().size();
            lines.add(padded(grid.y().values().get(row), side)
                    + cells.subList(row * columns, (row + 1) * columns).stream()
                            .map(cell -> shaded(metric.ofCell(cell), most, width, ansi))
                            .collect(Collectors.joining()));
        }
        return lines.stream().map(String::stripTrailing).toList();
    }

    private static String shaded(double value, double most, int width, Ansi ansi) {
        String text = padded(text(value), width);
        if (value == 0) {
            return text + "  ";
        }
        int heat = (int) Math.ceil(value / most * HEAT.size()) - 1;
        return ansi.string("@|" + HEAT.get(heat) + " " + text + " " + MARKS.get(heat) + "|@");
    }

    /** The settings of the run that did worst; none if every run scored zero. */
    List<String> worstRun(Metric metric) {
        Comparator<Sample> bySize = Comparator.comparingDouble(metric::ofRun);
        Sample worst =
                cells.stream().flatMap(cell -> cell.runs().stream()).max(bySize).orElseThrow();
        Cell cell = cells.stream()
                .filter(it -> it.runs().contains(worst))
                .findFirst()
                .orElseThrow();
        return metric.ofRun(worst) == 0 ? List.of() : grid.overrides(cell.column(), cell.row(), worst.seed());
    }

    /** A row for each run. */
    String csv() {
        StringBuilder csv = new StringBuilder(row(grid.x().key(), grid.y().key(), "seed,corrections,error,failed"));
        for (Cell cell : cells) {
            for (Sample run : cell.runs()) {
                csv.append(row(
                        grid.x().values().get(cell.column()),
                        grid.y().values().get(cell.row()),
                        run.seed() + "," + run.corrections() + "," + text(run.error()) + "," + run.failed()));
            }
        }
        return csv.toString();
    }

    private static String row(String x, String y, String figures) {
        return field(x) + "," + field(y) + "," + figures + "\r\n";
    }

    private static String field(String text) {
        // A spreadsheet would run it as a formula.
        String inert = text.matches("(?s)[=+@-].*") && !text.matches("[+-][\\d.]+") ? "'" + text : text;
        return inert.matches("[^\",\r\n]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }

    String json() {
        return RecordJson.MAPPER.writeValueAsString(this) + "\n";
    }

    private static String text(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static int widest(Stream<String> texts) {
        return texts.mapToInt(String::length).max().orElseThrow();
    }

    private static String padded(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
