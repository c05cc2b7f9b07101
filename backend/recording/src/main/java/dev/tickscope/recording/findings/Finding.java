package dev.tickscope.recording.findings;

import dev.tickscope.recording.explain.Explanation.RecordReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that deserves a look: one occurrence, or a burst of them.
 *
 * @param rank its place within its kind, from 1
 * @param size what it is ranked by: a length in the session's units, seconds stuck, or a count
 * @param places the named parts of the level around it, the most telling first
 * @param record the worst occurrence
 */
public record Finding(
        FindingKind kind,
        int rank,
        double size,
        String title,
        String detail,
        long firstTick,
        long lastTick,
        @Nullable List<Double> position,
        List<String> places,
        RecordReference record) {}
