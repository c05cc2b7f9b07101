package dev.tickscope.recording.findings;

import dev.tickscope.recording.RecordType;
import dev.tickscope.recording.chunk.Series;
import dev.tickscope.recording.explain.Explanation.RecordReference;

/**
 * A pawn's state, as far as the rules look at it.
 *
 * @param time NaN unless the game records one
 * @param velocity zero unless the game records one
 */
record Sample(Series series, long tick, double time, Point position, Point velocity) {
    double secondsSince(Sample earlier, Scale scale) {
        return time > earlier.time ? time - earlier.time : scale.seconds(earlier.tick, tick);
    }

    RecordReference reference() {
        return new RecordReference(
                RecordType.STATE.jsonName(), tick, series.peer(), series.entity(), null, null, null, 0);
    }
}
