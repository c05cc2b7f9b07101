package dev.tickscope.app;

import dev.tickscope.recording.expect.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one scenario.
 *
 * @param ticks 0 if it could not be read, or broke off
 * @param recording where the recording of a failure was kept
 * @param error why it could not be read, run or written
 */
record ScenarioResult(
        Path file,
        int ticks,
        double seconds,
        List<Check> checks,
        @Nullable Path recording,
        @Nullable String error) {
    /** @param line where the scenario states the expectation, or 0 if the command line does */
    record Check(int line, Verdict verdict) {
        String place() {
            return line == 0 ? "--set" : "line " + line;
        }
    }

    long failures() {
        return checks.stream().filter(check -> !check.verdict().passed()).count();
    }
}
