package dev.tickscope.recording.sweep;

import java.util.List;

/**
 * The runs of one pair of values.
 *
 * @param corrections the mean of a run
 * @param error the largest of any run
 * @param failed the mean of a run
 */
public record Cell(int column, int row, double corrections, double error, double failed, List<Sample> runs) {
    static Cell of(int column, int row, List<Sample> runs) {
        return new Cell(
                column,
                row,
                Sample.hundredths(
                        runs.stream().mapToInt(Sample::corrections).average().orElseThrow()),
                runs.stream().mapToDouble(Sample::error).max().orElseThrow(),
                Sample.hundredths(
                        runs.stream().mapToInt(Sample::failed).average().orElseThrow()),
                List.copyOf(runs));
    }
}
