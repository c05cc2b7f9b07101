package dev.tickscope.recording.findings;

import dev.tickscope.recording.explain.Explanation.RecordReference;
import org.jspecify.annotations.Nullable;

/** One record that went wrong. */
final class Occurrence {
    final RecordReference record;
    /** How bad it is, among those of its kind. */
    final double size;
    /** What the record says of it, such as a refusal's reason. */
    final String remark;
    /** For a record that has none, the pass over the states fills it in. */
    @Nullable
    Point position;

    Occurrence(RecordReference record, double size, String remark, @Nullable Point position) {
        this.record = record;
        this.size = size;
        this.remark = remark;
        this.position = position;
    }
}
