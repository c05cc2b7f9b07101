package dev.tickscope.app;

import dev.tickscope.recording.diff.Diff;
import dev.tickscope.recording.diff.DiffSummary;
import dev.tickscope.recording.diff.DiffSummary.CorrectionTotals;
import dev.tickscope.recording.diff.DiffSummary.PairedCount;
import dev.tickscope.recording.diff.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A diff as text: the first difference, and then the rows of the summary in which the two sides differ. */
final class DiffReport {
    private final List<List<String>> rows = new ArrayList<>();

    private DiffReport() {}

    static List<String> lines(Diff diff) {
        Difference first = diff.first();
        if (first == null) {
            return List.of("The recordings are equal.");
        }
        var report = new DiffReport();
        report.add(diff.summary());
        List<String> lines = new ArrayList<>(List.of("First difference: " + first.describe("A", "B"), ""));
        lines.addAll(
                report.rows.isEmpty()
                        ? List.of("Their moves, decisions, events and final positions are the same.")
                        : report.table());
        return lines;
    }

    private void add(DiffSummary summary) {
        counts("move", summary.moves());
        counts("decision", summary.decisions());
        counts("event", summary.events());
        corrections(summary.corrections().left(), summary.corrections().right());
        summary.deaths().forEach(who -> row("deaths of " + who.entity(), who.peer(), who.left(), who.right()));
        summary.finalPositions()
                .forEach(who ->
                        row("final position of " + who.entity(), who.peer(), place(who.left()), place(who.right())));
    }

    private void counts(String kind, List<PairedCount> counts) {
        for (PairedCount count : counts) {
            String outcome = count.outcome() == null ? "" : ", " + count.outcome();
            row(kind + " " + count.name() + outcome, count.peer(), count.left(), count.right());
        }
    }

    private void corrections(CorrectionTotals left, CorrectionTotals right) {
        row("corrections' mean error", "", rounded(left.meanError()), rounded(right.meanError()));
        row("corrections' greatest error", "", rounded(left.maxError()), rounded(right.maxError()));
        Set<String> causes = new TreeSet<>(left.causes().keySet());
        causes.addAll(right.causes().keySet());
        for (String cause : causes) {
            row(
                    "corrections of cause " + cause,
                    "",
                    left.causes().getOrDefault(cause, 0L),
                    right.causes().getOrDefault(cause, 0L));
        }
    }

    private static String place(@Nullable List<Double> position) {
        return position == null
                ? "none"
                : position.stream().map(DiffReport::rounded).toList().toString();
    }

    private static String rounded(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    private void row(String what, String peer, Object left, Object right) {
        if (!left.equals(right)) {
            // A name is another program's text, and must not steer the terminal.
            rows.add(Stream.of(what, peer, left, right)
                    .map(cell -> cell.toString().replaceAll("\\p{Cc}", "?"))
                    .toList());
        }
    }

    private List<String> table() {
        rows.add(0, List.of("", "peer", "A", "B"));
        String format = "%-" + width(0) + "s  %-" + width(1) + "s  %" + width(2) + "s  %" + width(3) + "s";
        return rows.stream()
                .map(row -> String.format(Locale.ROOT, format, row.toArray()))
                .toList();
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }
}
